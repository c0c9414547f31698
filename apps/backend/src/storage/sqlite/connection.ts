import Database from "better-sqlite3";
import { StorageUnavailableError } from "../storage.ts";

export type Statement = Database.Statement<unknown[], unknown[]>;

interface QueuedWrite {
  work: () => unknown;
  resolve: (result: never) => void;
  reject: (error: unknown) => void;
}

const OUTAGE = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|CORRUPT|NOTADB|READONLY|CANTOPEN|NOMEM)/;

/** One SQLite connection. All writes asked for in one turn of the event loop share a transaction and an fsync. */
export class Connection {
  readonly database: Database.Database;
  readonly #statements = new Map<string, Statement>();
  #queued: QueuedWrite[] = [];

  constructor(path: string) {
    this.database = new Database(path, { timeout: 10_000 });
    this.database.pragma("journal_mode = WAL");
    this.database.pragma("synchronous = FULL");
    // On macOS a plain fsync leaves the data in the drive's cache.
    this.database.pragma("fullfsync = ON");
    this.database.pragma("cache_size = -65536");
    // Busy pages are copied back once for many commits, rather than once for each.
    this.database.pragma("wal_autocheckpoint = 16000");
    this.database.pragma("journal_size_limit = 67108864");
  }

  /** A cached statement. A query gives each row as an array. */
  statement(sql: string): Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.database.prepare<unknown[], unknown[]>(sql);
      if (statement.reader) statement.raw();
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  async read<Result>(work: () => Result): Promise<Result> {
    try {
      return work();
    } catch (error) {
      throw this.#explain(error);
    }
  }

  /** Runs `work` atomically, and resolves once it is on disk. It may be run again after a rollback. */
  write<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#queued.push({ work, resolve, reject }) === 1) setImmediate(() => this.#flush());
    });
  }

  close(): void {
    this.#flush();
    this.database.close();
  }

  #flush(): void {
    const writes = this.#queued;
    this.#queued = [];
    if (writes.length > 0) this.#commit(writes);
  }

  #commit(writes: QueuedWrite[]): void {
    let results: unknown[];
    try {
      this.statement("BEGIN IMMEDIATE").run();
      results = writes.map(({ work }) => work());
      this.statement("COMMIT").run();
    } catch (thrown) {
      if (this.database.inTransaction) this.statement("ROLLBACK").run();
      const error = this.#explain(thrown);
      // One faulty write must not fail the others that shared its transaction.
      const shared = writes.length === 1 || error instanceof StorageUnavailableError;
      for (const write of writes) {
        if (shared) write.reject(error);
        else this.#commit([write]);
      }
      return;
    }
    writes.forEach(({ resolve }, index) => {
      resolve(results[index] as never);
    });
  }

  #explain(error: unknown): unknown {
    if (!(error instanceof Database.SqliteError && OUTAGE.test(error.code))) return error;
    return new StorageUnavailableError(`The database file cannot be used: ${error.message}.`, { cause: error });
  }
}
