export const RESTORE_ADVICE = "Run `lowtide restore` with your last backup.";

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
}

/** The cause and the remedy, in whole sentences. It names no path, since the API's callers are told it too. */
export function explainFault(error: Error): string {
  const code = codeOf(error);
  if (isDamage(error)) return `The database is damaged (${error.message}). ${RESTORE_ADVICE}`;
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT)/.test(code)) return "The disk is full. Make room on it, and try again.";
  // SQLite reports a quota, a limit on file size and no room for its index as it does a failing disk.
  if (/^(SQLITE_IOERR|EFBIG)/.test(code)) return `The disk is full, over a limit or failing (${code}).`;
  if (code === "SQLITE_BUSY") return "Another program has the database locked. Try again when it has finished.";
  return error.message.replace(/\.?$/, ".");
}

export function cannotOpen(path: string, cause: unknown): Error {
  const isForbidden = /^(EACCES|SQLITE_(CANTOPEN|READONLY))/.test(codeOf(cause));
  const advice = isForbidden ? " Check that this user owns it and its folder." : "";
  return new Error(`Cannot open ${path}: ${explainFault(cause as Error)}${advice}`, { cause });
}

function codeOf(error: unknown): string {
  return String((error as NodeJS.ErrnoException).code);
}
