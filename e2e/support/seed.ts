// Gives a listing a past, which checks could only gather in months.
import { updateLatest } from "@lowtide/backend/detect/latest";
import { findListing } from "@lowtide/backend/rules/find-listing";
import type { Services } from "@lowtide/backend/runtime/services";
import type { PriceEvent } from "@lowtide/backend/storage/records/log-events";
import { DAY, type Gap, HOUR, minorToDecimal, SERIES, type Series } from "@lowtide/shared";
import type { FixtureShop } from "../fixture-shop/fixture-shop.ts";

/** Days ago, and a price in cents or a gap. Oldest first. */
export type Past = [daysAgo: number, state: number | Gap][];
export type Seed = { title: string; url?: string; currency?: string } & { new: Past } & Partial<Record<Series, Past>>;

export interface Seeded {
  id: string;
  slug: string;
}

/** Puts the product on sale at its last price, unless it has a `url` elsewhere, and sends its past through the listing log. */
export async function seedListing(services: Services, shop: FixtureShop, seed: Seed): Promise<Seeded> {
  const { context } = services;
  const { title } = seed;
  const now = context.now();
  const slug = title.toLowerCase().replace(/\W+/g, "-");
  const [, state = 0] = seed.new.at(-1) ?? [];
  const offer = typeof state === "number" ? { price: minorToDecimal(state, "USD") } : { inStock: false };
  const { id, url, supported, currency } = await findListing(services, seed.url ?? shop.set(slug, { title, ...offer }));
  const imageUrl = `${shop.origin}/pictures/${slug}.svg`;
  const listing = {
    id,
    url,
    title,
    imageUrl,
    currency: currency ?? seed.currency ?? "USD",
    supported,
    gtin: null,
    createdAt: now,
  };
  await context.storage.tables.listings.swap({ ...listing, revision: 0 });

  const events = SERIES.flatMap((series) =>
    (seed[series] ?? []).map(
      ([daysAgo, then]): PriceEvent => ({
        type: "price",
        listingId: id,
        series,
        at: Math.round(now - daysAgo * DAY),
        source: "page",
        ...(typeof then === "number" ? { priceMinor: then, gap: null } : { priceMinor: null, gap: then }),
      }),
    ),
  );
  await updateLatest(context, [id], (blank) => {
    const record = {
      ...blank,
      series: { ...blank.series },
      checkedAt: now,
      nextCheckAt: now + HOUR,
      staleAt: now + DAY,
    };
    for (const { series, at, gap, priceMinor } of events) {
      record.series[series] = {
        gap,
        changedAt: at,
        priceMinor: priceMinor ?? record.series[series]?.priceMinor ?? null,
      };
    }
    return { record, events };
  });
  return { id, slug };
}
