import { type ProductReading, ruleForSite } from "@lowtide/extractors";
import { siteOf } from "@lowtide/shared";
import { withEvidence } from "../evidence.ts";
import { type Failed, meansStop } from "../results.ts";
import { fetchPage } from "./fetch-page.ts";
import type { PageCheck } from "./page-check.ts";

const MOBILE_LAYOUT = 'id="corePriceDisplay_mobile_feature_div"';

/** Adds what Amazon's mobile page says of the same offers. Other shops have none. */
export async function withMobilePage(check: PageCheck, reading: ProductReading): Promise<ProductReading | Failed> {
  const { id, url } = check.listing;
  if (ruleForSite(siteOf(id))?.name !== "amazon") return reading;
  const page = await fetchPage(check, url.replace("/dp/", "/gp/aw/d/"));
  if (page.outcome === "failed") return meansStop(page) ? page : reading;
  if (page.reading.status !== "ok") return reading;
  // Amazon may answer with the desktop layout, where the same selector would only repeat its mistake.
  if (!page.answer.body.includes(MOBILE_LAYOUT)) return withEvidence(reading, page.reading);
  const offers = Object.entries(page.reading.offers).map(([series, offer]) => [
    series,
    { ...offer, method: "mobile-page", otherEvidence: [] },
  ]);
  return withEvidence(reading, { ...page.reading, offers: Object.fromEntries(offers) });
}
