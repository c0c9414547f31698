import { randomInt } from "node:crypto";
import { StorageUnavailableError } from "../storage.ts";
import type { AnyRow, AnyTable } from "../table.ts";
import type { Session, Statement } from "./session.ts";
import type { WriteStamped } from "./stamped-writes.ts";
import { amendmentOf, equal, type TableLayout, timeToLive, WRITER_COLUMNS } from "./table-layout.ts";
import { HiddenOutcomeError, type Outcome, transact } from "./transact.ts";

const NEVER = Number.MAX_SAFE_INTEGER;

interface Stored {
  version: number;
  expiry: number;
  writers: unknown[];
}

/** Compare-and-set by lightweight transactions. Nothing else ever writes to the cells that they compare or set. */
export function cqlSwaps(
  session: Session,
  layout: TableLayout,
  now: () => number,
  writeStamped: WriteStamped,
): Pick<AnyTable, "swap" | "amend" | "remove"> {
  const { name, byKey } = layout;
  // UPDATE leaves no row marker that could outlive the cells.
  const assigned = equal(["row_version", "row_expiry", "body", ...WRITER_COLUMNS]).join(", ");
  const set = `UPDATE ${name} USING TTL ? SET ${assigned} WHERE ${byKey}`;
  const cql = {
    create: `${set} IF row_version = null`,
    replaceExpired: `${set} IF row_expiry <= ?`,
    update: `${set} IF row_version = ? AND row_expiry > ?`,
    amend: `UPDATE ${name} USING TIMESTAMP ? SET amendment = ? WHERE ${byKey}`,
    remove: `DELETE FROM ${name} WHERE ${byKey} IF row_version = ?`,
    read: `SELECT row_version, row_expiry, ${WRITER_COLUMNS.join(", ")} FROM ${name} WHERE ${byKey}`,
  };
  const lastInPartition = new Map<string, Promise<unknown>>();

  /** Transactions on one partition abort each other, so this process sends them one at a time. */
  function inTurn<Result>(row: AnyRow, work: () => Promise<Result>): Promise<Result> {
    const partition = JSON.stringify(layout.partitionOf(row));
    const afterFailure = (error: unknown): Promise<Result> =>
      error instanceof StorageUnavailableError && !(error instanceof HiddenOutcomeError)
        ? Promise.reject(error)
        : work();
    const turn = (lastInPartition.get(partition)?.then(work, afterFailure) ?? work()).finally(() => {
      if (lastInPartition.get(partition) === turn) lastInPartition.delete(partition);
    });
    lastInPartition.set(partition, turn);
    return turn;
  }

  function writeIf(write: Statement, key: AnyRow, judge: (stored?: Stored) => Outcome): Promise<boolean> {
    return transact(session, {
      write,
      readBack: { query: cql.read, params: layout.keyOf(key) },
      judge: (found) =>
        judge(found && { version: found[0] as number, expiry: found[1] as number, writers: found.slice(2) }),
    });
  }

  async function swap(row: AnyRow): Promise<AnyRow | undefined> {
    const revision = layout.versionOf(row);
    const key = layout.keyOf(row);
    const writer = randomInt(2 ** 31);
    const slot = (revision + 1) % WRITER_COLUMNS.length;
    const time = Math.floor(now());
    const expiry = Math.min(Math.ceil((row.expiresAt as number | undefined) ?? NEVER), NEVER);
    const ttl = timeToLive(row, time);
    // Undefined leaves a mark as it is. Beside a TTL it is cleared, or it might outlive the rest of the row.
    const writers = WRITER_COLUMNS.map((_, index) => (index === slot ? writer : ttl > 0 ? null : undefined));
    const values = [ttl, revision + 1, expiry, layout.bodyOf(row), ...writers, ...key];
    const attempt = (query: string, ...compared: number[]): Promise<boolean> =>
      writeIf({ query, params: [...values, ...compared] }, row, (stored) => {
        const mark = stored?.writers[slot] ?? null;
        const since = (stored?.version ?? 0) - revision;
        if (mark === writer) return "applied";
        if (since === 0 || (revision === 0 && stored && stored.expiry <= time)) return "untouched";
        return mark !== null && since > 0 && since <= WRITER_COLUMNS.length ? "refused" : "unknown";
      });
    const isExpired = async (): Promise<boolean> => {
      const [found] = await session.all({ query: cql.read, params: key });
      return found !== undefined && (found[1] as number) <= time;
    };
    const applied =
      revision > 0
        ? await attempt(cql.update, revision, time)
        : (await attempt(cql.create)) || ((await isExpired()) && (await attempt(cql.replaceExpired, time)));
    return applied ? { ...row, revision: revision + 1 } : undefined;
  }

  async function amend(rows: AnyRow[]): Promise<void> {
    const statementOf = (row: AnyRow): Statement => {
      const amendment = amendmentOf(layout.versionOf(row), layout.bodyOf(row));
      return { query: cql.amend, params: [row[layout.table.amendedBy as string], amendment, ...layout.keyOf(row)] };
    };
    await Promise.all(rows.map((row) => writeStamped(session, layout.partitionOf(row), [statementOf(row)])));
  }

  function remove(key: AnyRow): Promise<boolean> {
    const revision = layout.versionOf(key);
    return writeIf({ query: cql.remove, params: [...layout.keyOf(key), revision] }, key, (stored) => {
      // Whoever removed it, it is gone, and may have been made again.
      if (!stored || stored.version < revision) return "applied";
      return stored.version === revision ? "untouched" : "refused";
    });
  }

  return { swap: (row) => inTurn(row, () => swap(row)), amend, remove: (key) => inTurn(key, () => remove(key)) };
}
