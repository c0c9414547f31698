import { hasRole } from "../accounts/staff.ts";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { User } from "../storage/records/accounts.ts";
import { watchesOfListing } from "../watches/watches-of-listing.ts";

/** Whether a user may confirm, pick and strike out a listing's prices, which all its watchers share. */
export async function mayConfirm(context: Context, user: User, listingId: string): Promise<boolean> {
  if (hasRole(user, "maintainer")) return true;
  if (context.settings.signUp === "open") return false;
  // Whoever has just added a link has no watch yet, and while nobody has one a mistake is nobody else's.
  const states = await context.storage.tables.seriesStates.range({ listingId }, { limit: 10 });
  if (states.every(({ watches }) => watches === 0)) return true;
  return (await watchesOfListing(context, user.id, listingId)).length > 0;
}

export async function requireMayConfirm(context: Context, user: User, listingId: string): Promise<void> {
  if (await mayConfirm(context, user, listingId)) return;
  const who = context.settings.signUp === "open" ? "a maintainer" : "its watchers or a maintainer";
  throw new Refusal("forbidden", `Everyone shares this listing's prices, so only ${who} can correct them.`);
}
