// To the reference model, a price that was struck out is a time in which nothing was checked.
import { MINUTE, SECOND } from "@lowtide/shared";
import { expect, test } from "vitest";
import { storedPoints, strikePoint } from "../../src/health/retract-points.ts";
import { serversUnderTest } from "../support/fresh-storage.ts";
import { seededRandom } from "../support/seeded-random.ts";
import { KETTLE, oneShopper } from "./support/one-watch.ts";
import { ReferenceModel } from "./support/reference-model.ts";

const KEY = { listingId: KETTLE, series: "new" };
const SHOWN = [7000, 7900, 8000, 8100, 8500, 8500, 9000, 9180, 9181, 10000, "out_of_stock"];
const TERMS = [
  { kind: "under", targetMinor: 9000 },
  { kind: "under", targetMinor: 8000 },
  { kind: "under", targetMinor: 9000, againPercent: 5 },
  { kind: "percent", percent: 10 },
  { kind: "lowest" },
];
const seeds = Array.from({ length: serversUnderTest ? 1 : 15 }, (_, index) => index + 1);
const TURNS = serversUnderTest ? 6 : 25;

async function simulation(seed, allTerms) {
  const { world, context, clock, watch, settle } = await oneShopper();
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const model = new ReferenceModel();
  let stopsLeft = 0;
  world.random = seededRandom(`chaos ${seed}`);
  world.stopsAt = () => world.random() < 0.12 && stopsLeft-- > 0;

  async function show(shown) {
    await world.show(KETTLE, shown);
    model.observe(KETTLE, shown);
  }

  async function strike(wrong) {
    await world.run(["matcher"]);
    const { at } = (await storedPoints(context, KEY)).findLast(({ priceMinor }) => priceMinor === wrong);
    clock.time += SECOND;
    await strikePoint(context, { ...KEY, at }, true);
  }

  await show(10000);
  for (const terms of allTerms) model.create((await watch(terms)).id, { listingId: KETTLE, ...terms });
  await settle();

  async function notify() {
    await world.run(["matcher"]);
    await world.pass(3 * MINUTE, ["matcher", "relay", "notifier"]);
    while (world.stopped.length > 0) await world.wake(world.stopped.pop());
    model.notify();
  }

  /** Compares the prices that each watch told, but for those that `isWrong`. Gives all the alerts. */
  async function run(turnOf, isWrong = (_price) => false) {
    for (let turn = 0; turn < TURNS; turn += 1) {
      stopsLeft = 3;
      await turnOf(turn, pick(["never shown", "before the return", "after the return"]));
      await notify();
    }
    const alerts = await world.alerts("shopper");
    const told = (some) =>
      some.flatMap(({ status, priceMinor, toldMinor = priceMinor }) =>
        status === "sent" && !isWrong(toldMinor) ? toldMinor : [],
      );
    for (const [id, expected] of model.watches) {
      expect(told(alerts.filter(({ watchId }) => watchId === id))).toEqual(told(expected.alerts));
    }
    return alerts;
  }

  return { world, pick, show, strike, notify, run };
}

test.each(seeds)("seed %i tells the model's alerts and no others, through struck rises and crashes", async (seed) => {
  const { world, pick, show, strike, run } = await simulation(seed, TERMS);
  const alerts = await run(async (turn, struck) => {
    const wrong = 15000 + turn;
    if (struck !== "never shown") await world.show(KETTLE, wrong);
    if (struck === "before the return") await strike(wrong);
    await show(pick(SHOWN));
    if (struck === "after the return") await strike(wrong);
  });
  expect(alerts.map(({ withdrawnFor }) => withdrawnFor)).toContain("already_told");
});

test.each(seeds)(
  "seed %i tells every true drop or restock once, also after a wrong one that is struck out",
  async (seed) => {
    const fixedTargets = TERMS.filter(({ kind, againPercent }) => kind !== "lowest" && !againPercent);
    const { world, pick, show, strike, notify, run } = await simulation(seed, [...fixedTargets, { kind: "restock" }]);
    const turnOf = async (turn, struck) => {
      const wrong = 6000 + turn;
      if (struck !== "never shown") await world.show(KETTLE, wrong);
      if (pick([true, true, false])) await notify();
      if (struck === "before the return") await strike(wrong);
      await show(pick([...SHOWN, "out_of_stock", "out_of_stock"]));
      if (pick([true, false])) await notify();
      if (struck === "after the return") await strike(wrong);
    };
    await run(turnOf, (price) => price < 7000);
  },
);
