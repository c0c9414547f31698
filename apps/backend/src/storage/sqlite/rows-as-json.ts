/**
 * SQL that gives all rows as one JSON text, an array of arrays: a call and a parse for each row cost twice as much.
 * Each column must be JSON already, and is joined as text, which spares SQLite from parsing it.
 */
export function rowsAsJson(columns: string[]): string {
  return `'[' || ifnull(group_concat('[' || ${columns.join(" || ',' || ")} || ']'), '') || ']'`;
}
