// Other trackers have years of Amazon's prices, which helps while Lowtide's own history is short.

/** By Amazon marketplace: Keepa's number for it, and CamelCamelCamel's host prefix. */
const MARKETPLACES: Record<string, { keepa?: number; camel?: string }> = {
  "amazon.com": { keepa: 1, camel: "" },
  "amazon.co.uk": { keepa: 2, camel: "uk." },
  "amazon.de": { keepa: 3, camel: "de." },
  "amazon.fr": { keepa: 4, camel: "fr." },
  "amazon.co.jp": { keepa: 5 },
  "amazon.ca": { keepa: 6, camel: "ca." },
  "amazon.it": { keepa: 8, camel: "it." },
  "amazon.es": { keepa: 9, camel: "es." },
  "amazon.in": { keepa: 10 },
  "amazon.com.mx": { keepa: 11 },
  "amazon.com.br": { keepa: 12 },
  "amazon.com.au": { camel: "au." },
};

export function historiesElsewhere(listingId: string): { name: string; url: string }[] {
  const [site = "", asin] = listingId.split(":");
  const { keepa, camel } = MARKETPLACES[site] ?? {};
  const links = [];
  if (keepa) links.push({ name: "Keepa", url: `https://keepa.com/#!product/${keepa}-${asin}` });
  if (camel !== undefined)
    links.push({ name: "CamelCamelCamel", url: `https://${camel}camelcamelcamel.com/product/${asin}` });
  return links;
}
