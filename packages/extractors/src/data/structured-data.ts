import type { Page } from "../html/page.ts";
import type { Element } from "../html/tree.ts";
import { tidyPath } from "../links/other-listing.ts";
import { likeness } from "../text/likeness.ts";
import { type DataProduct, MOST_OFFERS } from "./data-offer.ts";
import { jsonLdNodes, markupNodes, nodesOf, type SchemaNode, textOf } from "./schema-nodes.ts";
import { offersOf, type SchemaScope } from "./schema-offers.ts";

export const STRUCTURED_DATA = "structured-data";

const PRODUCT_TYPE = /product|^(?:book|car|vehicle|videogame|softwareapplication|drug)$/;
const OTHER_PRODUCTS =
  /^(?:is(?:relatedto|similarto|accessoryorsparepartfor|consumablefor|variantof)|itemlistelement|hasoffercatalog|addon)$/;
const MOST_PRODUCTS = 300;
const LINK_BONUS = 0.6;

export interface StructuredProduct extends DataProduct {
  /** Its price is the text of the element that shows the price, so the two are one witness. */
  sameAsShown: boolean;
  /** Neither its name nor its link has anything in common with the page's. */
  foreign: boolean;
}

export interface Identity {
  /** What the page calls itself: heading, title. */
  names: string[];
  /** The link, and the canonical link. */
  urls: URL[];
  hints: readonly string[];
  /** Whether microdata on this element is about another product. */
  isElsewhere?(element: Element): boolean;
}

/** JSON-LD, then microdata and RDFa. Each is read only when the caller asks for more. */
export function* structuredProducts(page: Page, identity: Identity): Generator<StructuredProduct> {
  for (const read of [jsonLdNodes, markupNodes]) {
    const product = mainProduct(read(page, identity.isElsewhere), page, identity);
    if (product) yield product;
  }
}

function mainProduct(roots: SchemaNode[], page: Page, identity: Identity): StructuredProduct | null {
  const { products, strays, byId } = survey(roots);
  const scope: SchemaScope = {
    page,
    hints: identity.hints,
    follow: (node) => (node.properties.size <= 2 && byId.get(textOf(node, "@id") ?? "")) || node,
  };
  const ranked = products
    .slice(0, MOST_PRODUCTS)
    .map((node) => ({ node, name: textOf(node, "name"), fit: fitness(node, page, identity) }))
    .sort((a, b) => b.fit - a.fit);
  const [best] = ranked;
  const rivals = new Set(ranked.map(({ name }) => name ?? best?.name)).size;
  if (best && best.fit < (rivals > 1 ? 0.5 : 0)) return null;

  // Review widgets repeat the product without its offers, and some shops list each variant as a product.
  const nodes = ranked.filter(
    ({ name, fit }) =>
      fit === best?.fit ||
      fit >= LINK_BONUS + 0.5 ||
      (fit >= 0 && (!name || likeness(name, best?.name ?? name) >= 0.9)),
  );
  const offered = nodes.filter(({ node }) =>
    ["offers", "offer", "offerdetails", "hasvariant", "price"].some((name) => node.properties.has(name)),
  );
  const own = offered.filter(({ fit }) => fit >= (offered[0]?.fit ?? 0) - 0.01).map(({ node }) => node);
  const sources = own.length > 0 || strays.length !== 1 ? own : strays;
  if (!best && sources.length === 0) return null;
  const offers = [];
  for (const node of sources) if (offers.length < MOST_OFFERS) offers.push(...offersOf(node, scope));
  const sameAsShown = sources.some((node) =>
    [node, ...nodesOf(node, "offers")].some(({ properties }) => properties.has("@shown")),
  );
  const foreign = best?.name !== undefined && best.fit === 0;
  return {
    method: STRUCTURED_DATA,
    title: best?.name,
    image: textOf(best?.node, "image"),
    offers,
    sameAsShown,
    foreign,
  };
}

function survey(roots: SchemaNode[]): { products: SchemaNode[]; strays: SchemaNode[]; byId: Map<string, SchemaNode> } {
  const products: SchemaNode[] = [];
  const strays: SchemaNode[] = [];
  const byId = new Map<string, SchemaNode>();
  const visit = (node: SchemaNode, inProduct: boolean): void => {
    const id = textOf(node, "@id");
    if (id && node.properties.size > (byId.get(id)?.properties.size ?? 1)) byId.set(id, node);
    const isProduct = node.types.some((type) => PRODUCT_TYPE.test(type));
    const isStray = !isProduct && ["price", "lowprice", "pricespecification"].some((name) => node.properties.has(name));
    if (!inProduct && isProduct) products.push(node);
    if (!inProduct && isStray && node.types.every((type) => /offer$|^$|page$/.test(type))) strays.push(node);
    for (const name of node.properties.keys()) {
      if (OTHER_PRODUCTS.test(name)) continue;
      for (const child of nodesOf(node, name)) visit(child, inProduct || isProduct);
    }
  };
  for (const root of roots) visit(root, false);
  return { products, strays, byId };
}

/** How well a product's name and link fit the page: under 0 for another product, 0.5 and over for a good fit. */
function fitness(node: SchemaNode, page: Page, { names, urls }: Identity): number {
  const name = textOf(node, "name");
  const named = name ? Math.max(0, ...names.map((other) => likeness(name, other))) : 0;
  const link = page.resolve(textOf(node, "url") ?? textOf(nodesOf(node, "offers")[0], "url"));
  if (!link || link.pathname === "/") return named;
  const here = urls.some((url) => tidyPath(url).toLowerCase() === tidyPath(link).toLowerCase());
  if (here) return named + LINK_BONUS;
  return named >= 0.5 || names.length === 0 ? Math.max(0, named - 0.1) : -1;
}
