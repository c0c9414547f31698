import { listingFromId } from "@lowtide/extractors/links";
import type { Caller } from "../accounts/credentials.ts";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { Listing } from "../storage/records/listings.ts";

/** Listings of supported sites are public. A stranger cannot tell any other from one that does not exist. */
export async function readableListing(
  { context, caller }: { context: Context; caller?: Caller },
  id: string,
): Promise<Listing> {
  const listing = await context.storage.tables.listings.get({ id });
  if (listing && (listing.supported || caller)) return listing;
  if (caller || listingFromId(id)?.supported) {
    throw new Refusal("not_found", `There is no listing ${id}. Add it by its link first.`);
  }
  throw new Refusal("signed_out", "Sign in to see listings of this shop.");
}
