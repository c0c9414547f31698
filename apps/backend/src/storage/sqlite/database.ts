import Sqlite from "better-sqlite3";

export type Statement = Sqlite.Statement<unknown[], unknown[]>;

/** A statement, run once for each list of values. It writes one row a run, unless `rows` gives their number. */
export type Step = { sql: string; runs: unknown[][]; rows?: number };

/** For each run of a write's steps, whether it changed a row; or why the write failed. It can cross threads. */
export type WriteResult = boolean[] | { code: string; message: string };

const OUTAGE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|CORRUPT|NOTADB|READONLY|CANTOPEN|NOMEM)/;

export function isOutage(error: { code?: unknown }): boolean {
  return OUTAGE.test(String(error.code));
}

/** One thread's handle on the file. */
export class Database {
  readonly handle: Sqlite.Database;
  readonly #statements = new Map<string, Statement>();

  constructor(path: string) {
    this.handle = new Sqlite(path, { timeout: 10_000 });
    this.handle.pragma("journal_mode = WAL");
    this.handle.pragma("synchronous = FULL");
    // On macOS a plain fsync leaves the data in the drive's cache.
    this.handle.pragma("fullfsync = ON");
    // A deleted account's address and secrets would otherwise stay readable in the file's free space.
    this.handle.pragma("secure_delete = ON");
    this.handle.pragma("cache_size = -32768");
    // A statement that writes many rows keeps a copy of each page that it changes, which would go to a file.
    this.handle.pragma("temp_store = MEMORY");
    this.handle.pragma("journal_size_limit = 134217728");
  }

  /** A cached statement. A query gives each row as an array. */
  statement(sql: string): Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.handle.prepare<unknown[], unknown[]>(sql);
      if (statement.reader) statement.raw();
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  /** Commits writes in one transaction, and so with one fsync. Each write is atomic. */
  commit(writes: Step[][]): WriteResult[] {
    try {
      this.statement("BEGIN IMMEDIATE").run();
      const results = writes.map((steps) => steps.flatMap((step) => this.#run(step)));
      this.statement("COMMIT").run();
      return results;
    } catch (thrown) {
      if (this.handle.inTransaction) this.statement("ROLLBACK").run();
      const { code, message } = thrown as { code: string; message: string };
      if (writes.length === 1 || isOutage({ code })) return writes.map(() => ({ code, message }));
      // One faulty write must not fail the others that shared its transaction.
      return writes.flatMap((steps) => this.commit([steps]));
    }
  }

  #run({ sql, runs }: Step): boolean[] {
    const statement = this.statement(sql);
    return runs.map((values) => statement.run(values).changes > 0);
  }
}
