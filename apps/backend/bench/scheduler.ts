// The time from a true crossing to the next check: the real scheduler, uniform intervals and fixed tiers, at one budget.
// BENCH_LISTINGS and BENCH_SEEDS set its size. With no seeds, only the part on real sockets runs.
import { DAY, HOUR, MINUTE, SECOND } from "@lowtide/shared";
import { crossingsOf, simulatedListings, WORKLOADS } from "./support/market.ts";
import { neighbourLag } from "./support/neighbour-lag.ts";
import { runVirtually } from "./support/virtual-run.ts";

const LISTINGS = Number(process.env.BENCH_LISTINGS ?? 200_000);
const SEEDS = Number(process.env.BENCH_SEEDS ?? 5);
const FROM = Date.UTC(2030, 0, 7);
const UNTIL = FROM + 26 * HOUR;
/** Crossings count from here. Before, no price has had time to move unseen. */
const COUNTED_FROM = FROM + 2 * HOUR;

/** Of 500 M listings, the 1 M most watched each five minutes, the next 20 M hourly, and the rest daily. */
function tierInterval(rank: number): number {
  return rank < LISTINGS / 500 ? 5 * MINUTE : rank < (LISTINGS * 21) / 500 ? HOUR : DAY;
}

async function compare(workload: string, seed: number) {
  const span = { from: FROM, until: UNTIL };
  const simulated = simulatedListings(WORKLOADS[workload], { count: LISTINGS, seed, ...span });
  const budget = simulated.reduce((sum, _, rank) => sum + SECOND / tierInterval(rank), 0);
  const { listings, spent, gaps, overLimit } = await runVirtually(simulated, { budget, checkers: 3, ...span });
  const sums = { watches: 0, lowtide: 0, tiers: 0, caught: 0, caughtByTiers: 0 };
  listings.sort((one, other) => other.targets.length - one.targets.length);
  listings.forEach((listing, rank) => {
    for (const { at, watches, lasts } of crossingsOf(listing)) {
      if (at < COUNTED_FROM || at >= UNTIL) continue;
      const wait = listing.checks.find((time) => time >= at) - at;
      sums.watches += watches;
      sums.lowtide += watches * wait;
      sums.caught += watches * Number(wait < lasts);
      // A fixed interval is averaged over every phase.
      sums.tiers += (watches * tierInterval(rank)) / 2;
      sums.caughtByTiers += watches * Math.min(1, lasts / tierInterval(rank));
    }
  });
  const minutes = (sum: number): number => Math.round(sum / sums.watches / MINUTE);
  const percent = (share: number): number => Math.round(share * 1000) / 10;
  return {
    workload,
    seed,
    crossings: sums.watches,
    "uniform, min": Math.round(LISTINGS / budget / 2 / 60),
    "tiers, min": minutes(sums.tiers),
    "Lowtide, min": minutes(sums.lowtide),
    "÷ tiers": Number((sums.lowtide / sums.tiers).toFixed(3)),
    "caught %": percent(sums.caught / sums.watches),
    "by tiers %": percent(sums.caughtByTiers / sums.watches),
    "budget %": percent(spent),
    "false gaps": gaps,
    "over a limit": overLimit,
  };
}

export async function run(): Promise<void> {
  const rows = [];
  for (let seed = 1; seed <= SEEDS; seed += 1) {
    for (const workload of Object.keys(WORKLOADS)) {
      rows.push(await compare(workload, seed));
      console.log(JSON.stringify(rows.at(-1)));
    }
  }
  if (rows.length > 0) console.table(rows);

  const alone = await neighbourLag(null);
  const beside = async (failure) => {
    const lag = await neighbourLag(failure);
    return { "mean lag, ms": Math.round(lag), "added %": Number((100 * (lag / alone - 1)).toFixed(1)) };
  };
  console.table({
    alone: { "mean lag, ms": Math.round(alone), "added %": 0 },
    "beside a shop that hangs": await beside("hang"),
    "beside a shop that throttles": await beside({ status: 429, retryAfter: "1" }),
  });
  if (rows.some((row) => row["over a limit"] > 0)) throw new Error("A source's rate or quota was exceeded.");
}
