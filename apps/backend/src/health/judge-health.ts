// When a rule version has gone bad at a site. One listing alone can never show that.
import type { HealthCount, ListingOutcome, Quarantine } from "../storage/records/rules.ts";

/** How many listings a count remembers by name. */
export const SAMPLE_SIZE = 40;

const CONTRADICTED_SHARE = 0.02;
const FEWEST_CONTRADICTED = 5;
/** A household checks too few listings for a rate. There it takes most of those that it checked last. */
const FEWEST_ALIKE = 2;
const MOST_CONTRADICTED = 0.5;
const MOST_BROKEN = 0.75;

export type Finding = Pick<Quarantine, "cause" | "evidence">;

/** `counts` are those of one version at one site, up to a day back from `hour`. */
export function judgeHealth(counts: HealthCount[], hour: number): Finding | undefined {
  // An hour that has just begun has little in it, so it is also taken with the one before.
  for (const from of [hour, hour - 1]) {
    const { contradicted, observations } = contradictionsIn(counts.filter((count) => count.hour >= from));
    if (contradicted >= FEWEST_CONTRADICTED && contradicted >= observations * CONTRADICTED_SHARE) {
      const evidence = `A second method contradicted ${contradicted} of its ${observations} latest observations.`;
      return { cause: "contradicted", evidence };
    }
  }
  const outcomes = lastOutcomes(counts);
  const count = (wanted: ListingOutcome): number => outcomes.filter((outcome) => outcome === wanted).length;
  const isMost = (outcome: ListingOutcome, share: number): boolean =>
    count(outcome) >= Math.max(FEWEST_ALIKE, outcomes.length * share);
  const ofAll = (outcome: ListingOutcome): string =>
    `${count(outcome)} of the last ${outcomes.length} listings checked`;
  if (isMost("contradicted", MOST_CONTRADICTED)) {
    return { cause: "contradicted", evidence: `A second method contradicted it on ${ofAll("contradicted")}.` };
  }
  if (isMost("broke", MOST_BROKEN)) return { cause: "collapsed", evidence: `It can no longer read ${ofAll("broke")}.` };
  return undefined;
}

/** How the listings that were checked last each fared. */
export function lastOutcomes(counts: HealthCount[]): ListingOutcome[] {
  const newestFirst = counts.flatMap(({ recent }) => recent).sort((one, other) => other[2] - one[2]);
  const byListing = new Map<string, ListingOutcome>();
  for (const [listing, outcome] of newestFirst) if (!byListing.has(listing)) byListing.set(listing, outcome);
  return [...byListing.values()].slice(0, SAMPLE_SIZE);
}

/** A listing counts once, as far as the samples can tell. */
function contradictionsIn(counts: HealthCount[]): { contradicted: number; observations: number } {
  const sum = (field: "observations" | "contradictions"): number =>
    counts.reduce((total, count) => total + count[field], 0);
  const isSampleFull = counts.some(({ contradicted }) => contradicted.length >= SAMPLE_SIZE);
  const listings = new Set(counts.flatMap(({ contradicted }) => contradicted)).size;
  return { contradicted: isSampleFull ? sum("contradictions") : listings, observations: sum("observations") };
}
