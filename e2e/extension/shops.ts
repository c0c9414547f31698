// A product on each supported site, from the site rules' own fixtures.
import { fixturesOf } from "../../packages/extractors/test/fixtures.ts";
import type { App } from "../support/app.ts";
import type { Past } from "../support/seed.ts";

/** By rule: the fixture, its price, and the change of text that drops it by about a fifth. */
export const PRODUCTS = {
  amazon: { fixture: "desktop", minor: 16_999, shown: "€169.99", drop: ["169", "135"], dropped: "€135.99" },
  "best-buy": { fixture: "with-warranty", minor: 4999, shown: "$49.99", drop: ["49.", "39."], dropped: "$39.99" },
  ebay: { fixture: "new", minor: 5400, shown: "$54.00", drop: ["54.", "43."], dropped: "$43.00" },
  etsy: { fixture: "with-tax", minor: 2400, shown: "£24.00", drop: ["24.", "19."], dropped: "£19.00" },
  ikea: { fixture: "in-stock", minor: 129_500, shown: "SEK 1,295.00", drop: ["295", "035"], dropped: "SEK 1,035.00" },
  newegg: { fixture: "in-stock", minor: 124_999, shown: "$1,249.99", drop: ["249", "009"], dropped: "$1,009.99" },
  target: { fixture: "script-price", minor: 3499, shown: "$34.99", drop: ["34.", "27."], dropped: "$27.99" },
  walmart: { fixture: "in-stock", minor: 2900, shown: "$29.00", drop: ["29", "23"], dropped: "$23.00" },
} as const;

export interface Stocked {
  id: string;
  url: string;
  html: string;
  drop(): void;
}

/** Half a year of made-up prices around today's. */
export function pastOf(minor: number): Past {
  const at = (share: number): number => Math.round(minor * share);
  const older: Past = [
    [180, at(1.2)],
    [150, at(1.1)],
    [120, at(0.9)],
    [110, at(1.15)],
    [80, "out_of_stock"],
  ];
  return [...older, [65, at(1.1)], [30, at(1.15)], [3, minor]];
}

export async function stock(
  app: App,
  rule: keyof typeof PRODUCTS,
  past = pastOf(PRODUCTS[rule].minor),
): Promise<Stocked> {
  const { fixture, drop } = PRODUCTS[rule];
  const { html = "", url = "" } = fixturesOf(rule).find(({ name }) => name === fixture) ?? {};
  const used: Past =
    rule === "amazon"
      ? [
          [140, 12_000],
          [70, 13_500],
          [20, "no_offer"],
        ]
      : [];
  const currency = rule === "etsy" ? "GBP" : undefined;
  const { id } = await app.seed({ title: `Product at ${rule}`, url, currency, new: past, used });
  const { url: ownUrl = url } = (await app.services.context.storage.tables.listings.get({ id })) ?? {};
  const serve = (page: string): void => {
    for (const address of [url, ownUrl]) app.shop.serve(address, page);
  };
  serve(html);
  return { id, url, html, drop: () => serve(html.replaceAll(drop[0], drop[1])) };
}
