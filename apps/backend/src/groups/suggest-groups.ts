import type { Group } from "../storage/records/groups.ts";
import type { Listing } from "../storage/records/listings.ts";
import { LONGEST_NAME, MOST_IN_A_GROUP } from "./manage-groups.ts";

export interface Suggestion {
  gtin: string;
  name: string;
  /** Those that are still to be grouped. */
  listingIds: string[];
  /** The group that has others with this GTIN. */
  groupId: string | null;
}

/** Watched listings that share a GTIN and are not yet in one group. */
export function suggestGroups(watched: Pick<Listing, "id" | "gtin" | "title">[], groups: Group[]): Suggestion[] {
  const groupOf = new Map(groups.flatMap((group) => group.listingIds.map((id) => [id, group] as const)));
  const coded = watched.filter(({ gtin }) => /[1-9]/.test(gtin ?? ""));
  // A UPC is the EAN of the same product without its first zero.
  return [...Map.groupBy(coded, ({ gtin }) => String(gtin).padStart(14, "0"))].flatMap(([gtin, listings]) => {
    const group = listings.map(({ id }) => groupOf.get(id)).find(Boolean);
    const room = MOST_IN_A_GROUP - (group?.listingIds.length ?? 0);
    const listingIds = listings.flatMap(({ id }) => (groupOf.has(id) ? [] : id)).slice(0, room);
    if (listingIds.length < (group ? 1 : 2)) return [];
    const name = group?.name ?? listings.find(({ title }) => title)?.title?.slice(0, LONGEST_NAME) ?? gtin;
    return { gtin, name, listingIds, groupId: group?.id ?? null };
  });
}
