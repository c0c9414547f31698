// A conditional write whose answer is lost is never reported as refused if it was applied, nor the other way round.
import { MINUTE } from "@lowtide/shared";
import cassandra from "cassandra-driver";
import { expect, test } from "vitest";
import { takeRow, updateRow } from "../../src/storage/access.ts";
import { StorageUnavailableError } from "../../src/storage/storage.ts";
import { TABLES } from "../../src/storage/tables.ts";
import { count } from "../storage/samples.ts";
import { interceptedTable } from "./intercepted-table.ts";

const { errors, types } = cassandra;
const failure = (code) => new errors.ResponseError(types.responseErrorCodes[code], code);
const fails = (code) => () => Promise.reject(failure(code));
const outcomeOf = (call) =>
  call.then(
    (stored) => (stored ? "applied" : "refused"),
    (error) => (error instanceof StorageUnavailableError ? "unknown" : error),
  );

/** Each conditional write, and each serial read, meets the next mishap of its list. With none left it goes through. */
async function unluckyTable(definition = TABLES.listings) {
  const mishaps = { writes: [], reads: [] };
  const table = await interceptedTable(definition, (send, query, { consistency }) => {
    const isSerial = consistency === types.consistencies.localSerial;
    const mishap = (query.includes(" IF ") ? mishaps.writes : isSerial ? mishaps.reads : []).shift();
    return mishap ? mishap(send) : send();
  });
  /** The others store the very same row, so only the writer's mark can tell them apart. */
  async function othersSwap(key, times) {
    for (let swaps = 0; swaps < times; swaps++) await updateRow(table.direct, key, () => key);
  }
  const timesOut =
    (key, { landed, swapsAfter }) =>
    async (send) => {
      if (landed) await send();
      await othersSwap(key, swapsAfter);
      throw failure("writeTimeout");
    };
  return { ...table, mishaps, othersSwap, timesOut };
}

test("a swap that timed out is told from the swaps of others", async () => {
  const { swap, get, mishaps, othersSwap, timesOut } = await unluckyTable();
  const cases = [
    { landed: true, swapsAfter: 0, outcome: "applied" },
    { landed: false, swapsAfter: 0, outcome: "applied" },
    { landed: true, swapsAfter: 7, outcome: "applied" },
    { landed: false, swapsAfter: 1, outcome: "refused" },
    { landed: false, swapsAfter: 8, outcome: "refused" },
    { landed: true, swapsAfter: 8, outcome: "unknown" },
  ];
  for (const mishap of cases) {
    for (const revision of [0, 2]) {
      const key = { id: JSON.stringify({ ...mishap, revision }) };
      await othersSwap(key, revision);
      mishaps.writes.push(timesOut(key, mishap));
      expect(await outcomeOf(swap({ ...key, revision })), key.id).toBe(mishap.outcome);
      const swaps = mishap.swapsAfter + Number(mishap.outcome !== "refused");
      expect(await get(key)).toEqual({ ...key, revision: revision + swaps });
    }
  }
});

test("a write that lands only after it was read back is not taken for another's", async () => {
  const { swap, remove, get, mishaps, othersSwap } = await unluckyTable();
  function landsLate(key, swapsAfter) {
    mishaps.writes.push(async (first) => {
      mishaps.writes.push(async (second) => {
        await first();
        await othersSwap(key, swapsAfter);
        return second();
      });
      throw new errors.OperationTimedOutError("No answer");
    });
  }
  for (const swapsAfter of [0, 3]) {
    const key = { id: `a:${swapsAfter}` };
    landsLate(key, swapsAfter);
    expect(await outcomeOf(swap({ ...key, revision: 0 }))).toBe("applied");
    expect(await get(key)).toMatchObject({ revision: 1 + swapsAfter });
  }
  landsLate({ id: "a:0" }, 0);
  expect(await outcomeOf(remove({ id: "a:0", revision: 1 }))).toBe("applied");
});

test("swaps that shared a transaction which timed out are each told their own outcome", async () => {
  const { swap, getMany, mishaps, timesOut } = await unluckyTable(TABLES.watches);
  for (const landed of [true, false]) {
    for (const rival of [0, 2]) {
      const keys = count(4, (index) => ({ userId: `${landed} ${rival}`, id: `w${index}` }));
      mishaps.writes.push(timesOut(keys[rival], { landed, swapsAfter: 1 }));
      const outcomes = await Promise.all(keys.map((key) => outcomeOf(swap({ ...key, revision: 0 }))));
      expect(outcomes).toEqual(count(4, (index) => (index === rival && !landed ? "refused" : "applied")));
      const revisions = (await getMany(keys)).map(({ revision }) => revision);
      expect(revisions).toEqual(count(4, (index) => (index === rival && landed ? 2 : 1)));
    }
  }
});

test("a shared transaction that landed is not taken for refused when its first row is removed", async () => {
  const { swap, direct, mishaps, othersSwap } = await unluckyTable(TABLES.watches);
  const keys = count(3, (index) => ({ userId: "ann", id: `w${index}` }));
  await othersSwap(keys[2], 1);
  mishaps.writes.push(async (send) => {
    await send();
    await direct.remove({ ...keys[0], revision: 1 });
    throw failure("writeTimeout");
  });
  const outcomes = await Promise.all([0, 0, 1].map((revision, index) => outcomeOf(swap({ ...keys[index], revision }))));
  expect(outcomes).toEqual(count(3, () => "applied"));
});

test("contention is waited out, in writes and in reads back, but not for ever and not in an outage", async () => {
  const { swap, mishaps } = await unluckyTable();
  mishaps.writes = count(5, () => fails("writeTimeout"));
  mishaps.reads = count(3, () => fails("readTimeout"));
  expect(await swap({ id: "a:1", revision: 0 })).toMatchObject({ revision: 1 });
  mishaps.writes = count(100, () => fails("writeTimeout"));
  expect(await outcomeOf(swap({ id: "a:1", revision: 1 }))).toBe("unknown");
  mishaps.reads = count(2, () => fails("unavailableException"));
  expect(await outcomeOf(swap({ id: "a:1", revision: 1 }))).toBe("unknown");
  expect(mishaps.reads).toHaveLength(1);
});

test("a timeout over an expired row does not make the row seem to exist", async () => {
  const { swap, mishaps } = await unluckyTable();
  await swap({ id: "a:1", expiresAt: Date.now() - MINUTE, revision: 0 });
  mishaps.writes = [(send) => send(), fails("writeTimeout")];
  expect(await swap({ id: "a:1", revision: 0 })).toEqual({ id: "a:1", revision: 1 });
});

test("a removal that timed out is refused only if the row has moved on", async () => {
  const { remove, mishaps, othersSwap, timesOut } = await unluckyTable();
  const key = { id: "a:1" };
  await othersSwap(key, 2);
  mishaps.writes.push(timesOut(key, { landed: false, swapsAfter: 1 }));
  expect(await outcomeOf(remove({ ...key, revision: 2 }))).toBe("refused");
  mishaps.writes.push(timesOut(key, { landed: true, swapsAfter: 1 }));
  expect(await outcomeOf(remove({ ...key, revision: 3 }))).toBe("applied");
  mishaps.writes.push(timesOut(key, { landed: true, swapsAfter: 0 }));
  expect(await outcomeOf(remove({ ...key, revision: 1 }))).toBe("applied");
});

test.for([true, false])("a single-use row has one taker through a timeout (landed: %s)", async (landed) => {
  const table = await unluckyTable();
  const key = { id: "a:1" };
  await table.othersSwap(key, 1);
  table.mishaps.writes.push(async (send) => {
    if (landed) await send();
    expect(await takeRow(table.direct, key)).toBe(!landed);
    throw failure("writeTimeout");
  });
  expect(await takeRow(table, key)).toBe(landed);
});

test("neither a hidden outcome nor one node's closed socket fails the requests that wait behind it", async () => {
  const { swap, mishaps, timesOut } = await unluckyTable();
  const key = { id: "a:1" };
  mishaps.writes.push(timesOut(key, { landed: true, swapsAfter: 8 }));
  const inTurn = [0, 9].map((revision) => outcomeOf(swap({ ...key, revision })));
  expect(await Promise.all(inTurn)).toEqual(["unknown", "applied"]);

  mishaps.writes = count(100, () => () => Promise.reject(new Error("Socket was closed")));
  const together = count(100, (index) => outcomeOf(swap({ id: `b:${index}`, revision: 0 })));
  expect(new Set(await Promise.all(together))).toEqual(new Set(["applied"]));
});
