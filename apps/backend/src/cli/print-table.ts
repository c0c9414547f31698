/** Prints rows in columns under their fields' names. Text from shops cannot send the terminal commands. */
export function printTable(rows: Record<string, unknown>[], whenEmpty: string): void {
  const names = Object.keys(rows[0] ?? {});
  const cell = (value: unknown): string => String(value ?? "").replace(/\p{Cc}+/gu, " ");
  const lines = [names, ...rows.map((row) => names.map((name) => cell(row[name])))];
  const widths = names.map((_, column) => lines.reduce((most, line) => Math.max(most, line[column]?.length ?? 0), 0));
  const padded = lines.map((line) => line.map((text, column) => text.padEnd(widths[column] ?? 0)).join("  "));
  console.log(rows.length > 0 ? padded.map((line) => line.trimEnd()).join("\n") : whenEmpty);
}
