import { listingFromId } from "@lowtide/extractors/links";
import { HOUR } from "@lowtide/shared";
import type { Report } from "@lowtide/shared/reports";
import { loadLatest } from "../detect/latest.ts";
import { isWithin } from "../runtime/limits.ts";
import type { Services } from "../runtime/services.ts";
import { LONGEST_INTERVAL } from "../schedule/interval.ts";
import type { LatestRecord } from "../storage/records/latest.ts";
import { addListing } from "../watches/add-listing.ts";
import type { Sender } from "./ask-for-check.ts";
import { DISCOVERIES_OF_A_NETWORK, DISCOVERIES_OF_AN_INSTALL, discoveriesOfTheServer } from "./limits.ts";

/** Adds a supported site's unknown listing to the long tail, within the limits. Its address comes from the rule alone. */
export async function discover(
  { context, rules }: Pick<Services, "context" | "rules">,
  { listingId, currency }: Report,
  { key, network }: Sender,
): Promise<LatestRecord | undefined> {
  const { storage, settings } = context;
  const link = listingFromId(listingId, (await rules.current()).links);
  if (!link || (link.currency ?? currency) !== currency) return undefined;
  const alias = await storage.tables.listingAliases.get({ alias: listingId });
  if (!alias) {
    const hasRoom =
      (await isWithin(storage, DISCOVERIES_OF_AN_INSTALL, key)) &&
      (await isWithin(storage, DISCOVERIES_OF_A_NETWORK, network)) &&
      (await isWithin(storage, discoveriesOfTheServer(settings.discoveries), "all"));
    if (!hasRoom) return undefined;
    // Spread over a day, so that made-up listings cannot cause a run of checks.
    const firstCheckAt = context.now() + HOUR + Math.round(Math.random() * (LONGEST_INTERVAL - HOUR));
    await addListing(context, link, { urgent: false, firstCheckAt });
  }
  return (await loadLatest(context, [alias?.listingId ?? listingId]))[0];
}
