import type { Page } from "../html/page.ts";
import { differByTax, parseMachinePrice, parsePriceText } from "../text/amounts.ts";
import { declaredCurrency } from "../text/currencies.ts";
import { says, USED } from "../text/phrases.ts";
import { availabilityOf, type DataOffer, MOST_OFFERS, validGtin } from "./data-offer.ts";
import { nodesOf, plainOf, type SchemaNode, textOf } from "./schema-nodes.ts";

const GTIN_NAMES = ["gtin", "gtin13", "gtin12", "gtin14", "gtin8", "isbn"];

export interface SchemaScope {
  page: Page;
  hints: readonly string[];
  /** Follows a node that is only an `@id`. */
  follow(node: SchemaNode): SchemaNode;
}

/** A product's offers, or its variants' where they have any. */
export function offersOf(product: SchemaNode, scope: SchemaScope): DataOffer[] {
  let room = MOST_OFFERS;
  const children = (node: SchemaNode, name: string): SchemaNode[] => {
    const found = nodesOf(node, name).slice(0, room).map(scope.follow);
    room -= found.length;
    return found;
  };
  const own = (item: SchemaNode): DataOffer[] => {
    const offers = ["offers", "offer", "offerdetails"].flatMap((name) => children(item, name));
    const stated = offers.length === 0 && item.properties.has("price") ? [item] : offers;
    return stated.flatMap((offer) => {
      // PHP writes a list that has lost an item as an object with numbers for keys.
      const names = ["offers", ...[...offer.properties.keys()].filter((name) => /^\d+$/.test(name))];
      const parts = names.flatMap((name) => children(offer, name)).map((part) => readOffer([part, offer, item], scope));
      return parts.some(({ price }) => price !== null) ? parts : [readOffer([offer, item], scope)];
    });
  };
  const general = own(product);
  const variants = [...children(product, "hasvariant"), ...children(product, "model")].flatMap(own);
  const offers = variants.some(({ price }) => price !== null) ? variants : general;
  // Of offers in several currencies, the page's own comes first.
  return offers.sort((a, b) => Number(b.currency === scope.hints[0]) - Number(a.currency === scope.hints[0]));
}

/** `chain` runs from the offer out to its product; what the offer leaves unsaid it takes from those. */
function readOffer(chain: [SchemaNode, ...SchemaNode[]], { page, hints, follow }: SchemaScope): DataOffer {
  const [offer] = chain;
  const nodes = [offer, ...nodesOf(offer, "itemoffered").slice(0, 1), ...chain.slice(1)];
  const inherited = (...names: string[]): string | undefined =>
    nodes.map((node) => textOf(node, ...names)).find(Boolean);
  const specifications = nodesOf(offer, "pricespecification").slice(0, 20).map(follow);
  const stated = inherited("pricecurrency", "currency") ?? textOf(specifications[0], "pricecurrency");
  const currency = declaredCurrency(stated ?? parsePriceText(textOf(offer, "price") ?? "")?.mark, hints);
  const amount = (node: SchemaNode, name: string): string | null => parseMachinePrice(plainOf(node, name), currency);
  const traits = ["color", "size"].map((name) => inherited(name)).filter(Boolean);
  const result: DataOffer = {
    price: amount(offer, "price"),
    currency,
    availability: availabilityOf(inherited("availability")),
    used: says(USED, inherited("itemcondition")?.slice(0, 60) ?? ""),
    url: page.resolve(inherited("url")),
    ids: nodes.flatMap((node) =>
      ["sku", "productid", "mpn", ...GTIN_NAMES].flatMap((name) => textOf(node, name) ?? []),
    ),
    label: traits.join(" / ") || (inherited("name") ?? ""),
    gtin: validGtin(inherited(...GTIN_NAMES)),
  };
  if (/lease/i.test(textOf(offer, "businessfunction") ?? "") || minimumQuantity(offer) > smallestOrder(chain[1]))
    return { ...result, price: null };
  if (offer.properties.has("validformembertier"))
    return { ...result, price: null, memberPrice: result.price ?? undefined };

  for (const specification of specifications) {
    const price = amount(specification, "price");
    const itsCurrency = declaredCurrency(textOf(specification, "pricecurrency"), hints) ?? currency;
    if (price !== null && itsCurrency === currency) applySpecification(result, specification, price);
  }
  if (result.price === null) {
    const high = amount(offer, "highprice");
    result.price = amount(offer, "lowprice");
    if (result.price !== null && high !== null && high !== result.price) result.highPrice = high;
  }
  return result;
}

function applySpecification(offer: DataOffer, specification: SchemaNode, price: string): void {
  const kind = `${specification.types.join()} ${textOf(specification, "pricetype")} ${textOf(specification, "pricecomponenttype")}`;
  const [quantity] = nodesOf(specification, "referencequantity");
  const unit = textOf(quantity ?? specification, "unittext", "unitcode");
  const { properties } = specification;
  const withTax = textOf(specification, "valueaddedtaxincluded") === "true" && differByTax(offer.price, price);
  const outranks = withTax || /saleprice/i.test(kind);
  if (/strikethrough|listprice|msrp|srp|regular/i.test(kind)) offer.listPrice = price;
  else if (properties.has("validformembertier")) offer.memberPrice = price;
  else if (/delivery|payment|installment|subscription/i.test(kind) || properties.has("billingduration")) return;
  else if (quantity && unit && !/^(?:C62|H87|EA|each|piece|item|pcs?)$/i.test(unit)) {
    offer.unitPrice = { price, unit: `${textOf(quantity, "value") ?? ""} ${unit}`.replace(/^1? /, "") };
  } else if (minimumQuantity(specification) <= 1 && (offer.price === null || outranks)) {
    offer.price = price;
  }
}

/** Offers for larger quantities are discounts, unless the shop sells no fewer. */
function smallestOrder(owner: SchemaNode | undefined): number {
  const offers = owner?.properties.get("offers")?.slice(0, 20) ?? [];
  return Math.min(...offers.filter((offer) => typeof offer === "object").map(minimumQuantity));
}

function minimumQuantity(node: SchemaNode): number {
  return Number(plainOf(nodesOf(node, "eligiblequantity")[0], "minvalue") ?? 1) || 1;
}
