// A restore fills a new edition of the tables, beside the one in use, and one write then puts it in that one's place.
// A process that is slow to notice can only write to tables that nobody will read again.
import { updateRow } from "../access.ts";
import type { SwapTable } from "../table.ts";
import { INSTALL, type InstallRecord, type SchemaLock, schemaChanges, tableNames } from "./cql-schema.ts";
import { cqlTable } from "./cql-table.ts";
import type { Session } from "./session.ts";

const KEY = { name: "lowtide" } as const;

/** Frees what an edition has in Redis. */
type FreeEdition = (edition: number) => Promise<void>;

export class Editions {
  readonly #session: Session;
  readonly #exclusively: SchemaLock;
  readonly #installs: SwapTable<InstallRecord, typeof KEY, typeof KEY>;

  constructor(session: Session, exclusively: SchemaLock) {
    this.#session = session;
    this.#exclusively = exclusively;
    this.#installs = cqlTable(session, INSTALL, Date.now) as never;
  }

  async inUse(): Promise<number> {
    return (await this.#installs.get(KEY))?.edition ?? 0;
  }

  /** Gives the number of a new edition, whose tables are empty. No earlier one can take over now, so they make room. */
  async begin(free: FreeEdition): Promise<number> {
    const { lastEdition } = (await updateRow(
      this.#installs,
      KEY,
      (install) => install && { ...install, lastEdition: (install.lastEdition ?? 0) + 1 },
    )) as Required<InstallRecord>;
    await this.dropUnused(lastEdition - 1, free);
    const changes = schemaChanges(this.#session.keyspace, 0, lastEdition);
    await this.#exclusively(() => this.#session.define(changes.map(({ query }) => query)));
    return lastEdition;
  }

  async replace(old: number, edition: number): Promise<void> {
    const install = await updateRow(this.#installs, KEY, (stored) =>
      stored?.lastEdition === edition && (stored.edition ?? 0) === old ? { ...stored, edition } : undefined,
    );
    if (install?.edition !== edition) throw new Error("Another restore of this cluster has begun meanwhile.");
  }

  /** Drops each edition up to `last` that is not in use. */
  async dropUnused(last: number, free: FreeEdition): Promise<void> {
    const { keyspace } = this.#session;
    // A switch that timed out may yet be applied, unless this write comes first.
    const { edition: inUse = 0 } = (await updateRow(this.#installs, KEY, (stored) => stored)) as InstallRecord;
    const unused = Array.from({ length: last + 1 }, (_, edition) => edition).filter((edition) => edition !== inUse);
    // Before the lock, which cannot be taken while Redis is full.
    for (const edition of unused) await free(edition);
    await this.#exclusively(async () => {
      const stored = await tableNames(this.#session);
      const tables = unused
        .flatMap((edition) => schemaChanges(keyspace, 0, edition))
        .filter(({ table }) => stored.has(table) && table !== INSTALL.name);
      await this.#session.define(tables.map(({ table }) => `DROP TABLE IF EXISTS ${keyspace}."${table}"`));
    });
  }
}
