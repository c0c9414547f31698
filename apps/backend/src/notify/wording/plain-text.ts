// Besides spaces and controls: marks that reorder text, and characters that XML forbids.
const BREAKS = /[\s\p{Cc}\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]+/gu;

/** Text from a shop or a user as one line, of at most `longest` UTF-16 units. */
export function oneLine(text: string, longest: number): string {
  const line = text.toWellFormed().replace(BREAKS, " ").trim();
  if (line.length <= longest) return line;
  const start = line.slice(0, longest - 1);
  return `${start.isWellFormed() ? start : start.slice(0, -1)}…`;
}

/** The address in its escaped form, if it is one that a message may link to. */
export function webAddress(url: string | null): string | undefined {
  const parsed = URL.parse(url ?? "");
  return parsed && /^https?:$/.test(parsed.protocol) ? parsed.href : undefined;
}
