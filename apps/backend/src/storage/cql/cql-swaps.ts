import { randomInt } from "node:crypto";
import { MINUTE } from "@lowtide/shared";
import type { AnyRow, AnyTable } from "../table.ts";
import type { Session, Statement } from "./session.ts";
import type { WriteStamped } from "./stamped-writes.ts";
import { swapTurns } from "./swap-turns.ts";
import { amendmentOf, equal, type TableLayout, timeToLive, WRITER_COLUMNS } from "./table-layout.ts";
import { type Outcome, transact } from "./transact.ts";

const NEVER = Number.MAX_SAFE_INTEGER;

interface Stored {
  version: number;
  expiry: number;
  writers: unknown[];
}

/** Compare-and-set by lightweight transactions. Once a table is in use, nothing else writes to the cells that they compare or set. */
export function cqlSwaps(
  session: Session,
  layout: TableLayout,
  now: () => number,
  writeStamped: WriteStamped,
): Pick<AnyTable, "swap" | "amend" | "load" | "remove"> {
  const { name, byKey } = layout;
  // UPDATE leaves no row marker that could outlive the cells.
  const assigned = equal(["row_version", "row_expiry", "body", ...WRITER_COLUMNS]).join(", ");
  const set = `UPDATE ${name} USING TTL ? SET ${assigned} WHERE ${byKey}`;
  const cql = {
    create: `${set} IF row_version = null`,
    replaceExpired: `${set} IF row_expiry <= ?`,
    update: `${set} IF row_version = ? AND row_expiry > ?`,
    amend: `UPDATE ${name} USING TIMESTAMP ? SET amendment = ? WHERE ${byKey}`,
    load: `UPDATE ${name} USING TTL ? AND TIMESTAMP ? SET row_version = ?, row_expiry = ?, body = ? WHERE ${byKey}`,
    remove: `DELETE FROM ${name} WHERE ${byKey} IF row_version = ?`,
    read: `SELECT row_version, row_expiry, ${WRITER_COLUMNS.join(", ")} FROM ${name} WHERE ${byKey}`,
  };
  const slotOf = (row: AnyRow): number => (layout.versionOf(row) + 1) % WRITER_COLUMNS.length;
  const turns = swapTurns(swapAll, (row) => JSON.stringify(layout.partitionOf(row)));

  function writeIf(writes: Statement[], key: AnyRow, judge: (stored?: Stored) => Outcome): Promise<boolean> {
    return transact(session, {
      writes,
      readBack: { query: cql.read, params: layout.keyOf(key) },
      judge: (found) =>
        judge(found && { version: found[0] as number, expiry: found[1] as number, writers: found.slice(2) }),
    });
  }

  /** All of the rows or none, so the first one's mark tells of them all. */
  function attempt(
    rows: AnyRow[],
    { time, writer }: { time: number; writer: number },
    overExpired = false,
  ): Promise<boolean> {
    const statementOf = (row: AnyRow): Statement => {
      const revision = layout.versionOf(row);
      const ttl = timeToLive(row, time);
      // Undefined leaves a mark as it is. Beside a TTL it is cleared, or it might outlive the rest of the row.
      const writers = WRITER_COLUMNS.map((_, index) => (index === slotOf(row) ? writer : ttl > 0 ? null : undefined));
      const params = [ttl, revision + 1, expiryOf(row), layout.bodyOf(row), ...writers, ...layout.keyOf(row)];
      if (revision > 0) return { query: cql.update, params: [...params, revision, time] };
      return overExpired ? { query: cql.replaceExpired, params: [...params, time] } : { query: cql.create, params };
    };
    const first = rows[0] as AnyRow;
    const revision = layout.versionOf(first);
    return writeIf(rows.map(statementOf), first, (stored) => {
      const mark = stored?.writers[slotOf(first)] ?? null;
      const since = (stored?.version ?? 0) - revision;
      if (mark === writer) return "applied";
      if (since === 0 || (revision === 0 && stored && stored.expiry <= time)) return "untouched";
      return mark !== null && since > 0 && since <= WRITER_COLUMNS.length ? "refused" : "unknown";
    });
  }

  /** One stale row refuses a whole transaction, which is then halved until that row is alone. */
  async function swapAll(rows: AnyRow[], writerOfWhole?: number): Promise<boolean[]> {
    const time = Math.floor(now());
    const writer = writerOfWhole ?? randomInt(2 ** 31);
    if (await attempt(rows, { time, writer })) return rows.map(() => true);
    const half = Math.floor(rows.length / 2);
    if (half > 0)
      return [...(await swapAll(rows.slice(0, half), writer)), ...(await swapAll(rows.slice(half), writer))];
    const row = rows[0] as AnyRow;
    const isNew = layout.versionOf(row) === 0;
    if (!isNew && writerOfWhole === undefined) return [false];
    const [found] = await session.all({ query: cql.read, params: layout.keyOf(row) });
    // The whole was applied after all: its answer was lost, and its first row has been removed since.
    if (found?.[2 + slotOf(row)] === writer) return [true];
    const isExpired = isNew && found !== undefined && (found[1] as number) <= time;
    return [isExpired && (await attempt(rows, { time, writer }, true))];
  }

  async function swap(row: AnyRow): Promise<AnyRow | undefined> {
    const key = JSON.stringify(layout.keyOf(row));
    const isApplied = await turns.shared(row, { key, characters: key.length + layout.bodyOf(row).length });
    return isApplied ? { ...row, revision: layout.versionOf(row) + 1 } : undefined;
  }

  async function amend(rows: AnyRow[]): Promise<void> {
    const statementOf = (row: AnyRow): Statement => {
      const amendment = amendmentOf(layout.versionOf(row), layout.bodyOf(row));
      return { query: cql.amend, params: [row[layout.table.amendedBy as string], amendment, ...layout.keyOf(row)] };
    };
    await Promise.all(rows.map((row) => writeStamped(session, layout.partitionOf(row), [statementOf(row)])));
  }

  async function load(rows: AnyRow[]): Promise<void> {
    // Dated back, so that a transaction comes after it even on a server whose clock is behind.
    const stamp = (Date.now() - MINUTE) * 1000;
    const statementOf = (row: AnyRow): Statement => {
      const cells = [layout.versionOf(row) || 1, expiryOf(row), layout.bodyOf(row)];
      return { query: cql.load, params: [timeToLive(row, now()), stamp, ...cells, ...layout.keyOf(row)] };
    };
    await Promise.all(rows.map((row) => writeStamped(session, layout.partitionOf(row), [statementOf(row)])));
  }

  function remove(key: AnyRow): Promise<boolean> {
    const revision = layout.versionOf(key);
    return writeIf([{ query: cql.remove, params: [...layout.keyOf(key), revision] }], key, (stored) => {
      // Whoever removed it, it is gone, and may have been made again.
      if (!stored || stored.version < revision) return "applied";
      return stored.version === revision ? "untouched" : "refused";
    });
  }

  return { swap, amend, load, remove: (key) => turns.alone(key, () => remove(key)) };
}

function expiryOf(row: AnyRow): number {
  return Math.min(Math.ceil((row.expiresAt as number | undefined) ?? NEVER), NEVER);
}
