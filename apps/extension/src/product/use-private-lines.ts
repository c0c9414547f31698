import type { Sighting } from "../background/reading.ts";
import type { PrivateLine } from "../background/sightings.ts";
import { useAnswer } from "../ui/use-answer.ts";

/** Hands a sighting to the user's opt-ins, and gives the prices that they have kept of its listing. */
export function usePrivateLines(sighting: Sighting | undefined): PrivateLine[] | undefined {
  const { value } = useAnswer("noteSighting", sighting ?? null);
  return value?.listingId === sighting?.listing.id ? value?.lines : undefined;
}
