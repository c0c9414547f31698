// Transactions on one partition abort each other, so a process sends them one at a time. Swaps that wait for the same
// turn share a transaction, which costs hardly more than one of them.
import { StorageUnavailableError } from "../storage.ts";
import type { AnyRow } from "../table.ts";
import { BATCH } from "./packing.ts";
import { HiddenOutcomeError } from "./transact.ts";

export interface SwapTurns {
  alone<Result>(row: AnyRow, work: () => Promise<Result>): Promise<Result>;
  /** True if the row was stored. */
  shared(row: AnyRow, size: { key: string; characters: number }): Promise<boolean>;
}

interface Group {
  /** By key: of two swaps of one row, only one may hold. */
  rows: Map<string, AnyRow>;
  /** In characters, and none once its turn has come. */
  room: number;
  applied: Promise<boolean[]>;
}

export function swapTurns(
  swapAll: (rows: AnyRow[]) => Promise<boolean[]>,
  partitionOf: (row: AnyRow) => string,
): SwapTurns {
  const lastTurns = new Map<string, { ended: Promise<unknown>; group?: Group }>();

  function inTurn<Result>(partition: string, work: () => Promise<Result>, group?: Group): Promise<Result> {
    const afterFailure = (error: unknown): Promise<Result> =>
      error instanceof StorageUnavailableError && !(error instanceof HiddenOutcomeError)
        ? Promise.reject(error)
        : work();
    const ended = (lastTurns.get(partition)?.ended ?? Promise.resolve()).then(work, afterFailure).finally(() => {
      if (lastTurns.get(partition)?.ended === ended) lastTurns.delete(partition);
    });
    lastTurns.set(partition, { ended, group });
    return ended;
  }

  function newGroup(partition: string): Group {
    const { promise: applied, resolve } = Promise.withResolvers<boolean[]>();
    const group: Group = { rows: new Map(), room: BATCH.characters, applied };
    const send = (): Promise<boolean[]> => {
      group.room = 0;
      return swapAll([...group.rows.values()]);
    };
    resolve(inTurn(partition, send, group));
    return group;
  }

  return {
    alone: (row, work) => inTurn(partitionOf(row), work),
    async shared(row, { key, characters }) {
      const partition = partitionOf(row);
      const last = lastTurns.get(partition)?.group;
      const fits = last && characters <= last.room && last.rows.size < BATCH.items && !last.rows.has(key);
      const group = fits ? last : newGroup(partition);
      const index = group.rows.size;
      group.rows.set(key, row);
      group.room -= characters;
      return (await group.applied)[index] as boolean;
    },
  };
}
