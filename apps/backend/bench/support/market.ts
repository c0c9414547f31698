// Simulated listings: who watches them, and what their prices truly do.
import { DAY, HOUR, MINUTE } from "@lowtide/shared";
import { seededRandom } from "../../test/support/seeded-random.ts";

/**
 * `skew` is the Pareto exponent of watch counts; `spread` the log-normal sigma of how often listings reprice;
 * `popularMoves` the power by which that grows with watches; `meanDrop` how far targets lie under the price.
 */
export const WORKLOADS = {
  typical: { watched: 0.3, skew: 1.1, spread: 1.2, popularMoves: 0, burst: 2, deals: 0.25, meanDrop: 0.15 },
  "popular items move": { watched: 0.2, skew: 1, spread: 1, popularMoves: 0.3, burst: 4, deals: 0.1, meanDrop: 0.1 },
  "flat, many deals": { watched: 0.4, skew: 1.3, spread: 1.5, popularMoves: 0, burst: 1.5, deals: 0.6, meanDrop: 0.2 },
};

const CHANGES_A_DAY = 36 / 365;
const MOST_WATCHES = 20_000;
const DEAL = 6 * HOUR;
const MODULUS = 2 ** 31 - 1;
const PAST = 180 * DAY;

export function simulatedListings(workload, { count, seed, from, until }) {
  // Lehmer's generator: the tests' one hashes on each draw, and this takes millions.
  let state = 1 + Math.floor(seededRandom(`${seed} ${JSON.stringify(workload)}`)() * (MODULUS - 1));
  const random = () => {
    state = (state * 48_271) % MODULUS;
    return state / MODULUS;
  };
  const exponential = (mean) => -mean * Math.log(1 - random());
  const normal = () => Math.sqrt(exponential(2)) * Math.cos(2 * Math.PI * random());
  const changesAnEpisode = 2 * workload.deals + workload.burst * (1 - workload.deals);

  /** An episode is a six-hour deal, or a burst of small moves around the base price. */
  function episode(baseMinor, start, priceBefore) {
    if (random() < workload.deals) {
      const priceMinor = Math.round(baseMinor * (0.9 - 0.25 * random()));
      return [
        { at: start, priceMinor },
        { at: start + DEAL, priceMinor: priceBefore },
      ];
    }
    const moves = [];
    for (let at = start; moves.length === 0 || random() > 1 / workload.burst; at += exponential(20 * MINUTE)) {
      moves.push({ at, priceMinor: Math.round(baseMinor * (1 + 0.05 * Math.max(-3, Math.min(3, normal())))) });
    }
    return moves;
  }

  return Array.from({ length: count }, () => {
    const isWatched = random() < workload.watched;
    const watches = isWatched ? Math.min(MOST_WATCHES, Math.floor(1.5 * (1 - random()) ** (-1 / workload.skew))) : 0;
    const baseMinor = 2000 + Math.floor(random() * 50_000);
    const target = () => Math.round(baseMinor * Math.max(0.3, 0.98 - exponential(workload.meanDrop)));
    const activity = Math.exp(workload.spread * normal() - workload.spread ** 2 / 2);
    const perDay = (CHANGES_A_DAY * activity * Math.max(1, watches) ** workload.popularMoves) / changesAnEpisode;
    const pastEpisodes = [];
    const changes = [];
    for (let at = from - PAST + exponential(DAY / perDay); at < until; at += exponential(DAY / perDay)) {
      if (at < from) pastEpisodes.push(at);
      else changes.push(...episode(baseMinor, at, changes.at(-1)?.priceMinor ?? baseMinor));
      at = changes.at(-1)?.at ?? at;
    }
    const targets = Array.from({ length: watches }, target);
    return { baseMinor, targets, pastEpisodes, changes };
  });
}

/** Moves watches as the matcher does, and gives how many fired. `met` holds one flag for each target. */
export function applyPrice(targets, met, priceMinor) {
  let fired = 0;
  targets.forEach((target, index) => {
    if (!met[index] && priceMinor <= target) fired += 1;
    met[index] = priceMinor <= target || (met[index] && priceMinor <= target * 1.02);
  });
  return fired;
}

/** Each true change that crosses armed targets, with how many, and how long that price lasted. */
export function crossingsOf({ targets, changes }) {
  const met = [];
  return changes
    .map(({ at, priceMinor }, index) => {
      const endsAt = changes.slice(index).find((later) => later.priceMinor > priceMinor)?.at;
      return { at, watches: applyPrice(targets, met, priceMinor), lasts: (endsAt ?? Number.POSITIVE_INFINITY) - at };
    })
    .filter(({ watches }) => watches > 0);
}
