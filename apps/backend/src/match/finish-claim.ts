// Carries out a claim. Every write here can be repeated, or made late by a former owner, and changes nothing.
import type { Context } from "../runtime/context.ts";
import { rangePages } from "../storage/access.ts";
import type { IndexRow, SeriesState } from "../storage/records/matching.ts";
import { cross } from "./cross.ts";
import { HIGHEST_PLACE, indexSortKey, subsOf } from "./index-rows.ts";
import { currentPrice } from "./judge.ts";
import { touchesBounds, withDecisions } from "./series-state.ts";
import { storeDecisions } from "./store-decisions.ts";
import { lowestTargetStillMet } from "./targets.ts";

const BOUND_PAGE_SIZE = 50;

/** Gives the state with its claim closed, to be swapped in. It throws when the signal aborts, and the claim stays open. */
export async function finishClaim(context: Context, claimed: SeriesState, signal: AbortSignal): Promise<SeriesState> {
  const { claim, ...state } = claimed;
  if (!claim) return state;
  if (claim.type === "watches") {
    await storeDecisions(context, claim.decisions, { wave: false });
    const widened = withDecisions(state, claim.decisions);
    return touchesBounds(widened, claim.decisions) ? tightenBounds(context, widened) : widened;
  }
  const armed = state.armed + (await cross(context, state, claim, signal));
  const price = currentPrice(state);
  const highestArmed = claim.struck ? HIGHEST_PLACE : state.highestArmed;
  if (price === null) return tightenBounds(context, { ...state, armed, highestArmed });
  const bounds = { highestArmed: price - 1, lowestMet: lowestTargetStillMet(price) };
  return tightenBounds(context, { ...state, armed, awaitsPrice: false, ...bounds });
}

/** Moves each bound inward to the first row that it stands for. The index is asked, since this attempt may not have seen all. */
async function tightenBounds(context: Context, state: SeriesState): Promise<SeriesState> {
  const { listingId, series, highestArmed, lowestMet } = state;

  async function nearest(awaits: IndexRow["awaits"], bound: number | null): Promise<number[]> {
    if (bound === null) return [];
    const span = awaits === "fire" ? { atLeast: [0], atMost: [bound], descending: true } : { atLeast: [bound] };
    const range = { ...span, sortKey: indexSortKey, pageSize: BOUND_PAGE_SIZE };
    const bySub = subsOf(state).map(async (sub) => {
      for await (const page of rangePages(context.storage.tables.watchIndex, { listingId, series, sub }, range)) {
        const found = page.find((row) => row.awaits === awaits);
        if (found) return [found.place];
      }
      return [];
    });
    return (await Promise.all(bySub)).flat();
  }

  const [armedPlaces, metPlaces] = await Promise.all([nearest("fire", highestArmed), nearest("rearm", lowestMet)]);
  return {
    ...state,
    highestArmed: armedPlaces.length > 0 ? Math.max(...armedPlaces) : null,
    lowestMet: metPlaces.length > 0 ? Math.min(...metPlaces) : null,
  };
}
