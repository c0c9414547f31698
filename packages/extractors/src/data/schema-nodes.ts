import { isObject, type JsonObject, parseJson, repairJson } from "../html/embedded-json.ts";
import type { Page } from "../html/page.ts";
import { tidyText } from "../html/shown-text.ts";
import { attribute, type Element } from "../html/tree.ts";

/** A schema.org thing from JSON-LD, microdata or RDFa. Names are in lower case, without prefixes. */
export interface SchemaNode {
  types: string[];
  properties: Map<string, SchemaValue[]>;
}

type SchemaValue = SchemaNode | string | number;

const DEEPEST = 12;
const MOST_VALUES = 60_000;
const MOST_SCRIPTS = 100;
const MOST_REPAIRS = 5;
const MOST_CHARACTERS = 2_000_000;
const IRRELEVANT =
  /^(?:@context|reviews?|description|aggregaterating|shippingdetails|hasmerchantreturnpolicy|additionalproperty)$/;

function localName(name: string): string {
  return name.slice(Math.max(name.lastIndexOf("/"), name.lastIndexOf(":"), name.lastIndexOf("#")) + 1).toLowerCase();
}

export function nodesOf(node: SchemaNode, name: string): SchemaNode[] {
  return (node.properties.get(name) ?? []).filter((value) => typeof value === "object");
}

/** The first plain value of the first of these properties that has one. */
export function plainOf(node: SchemaNode | undefined, ...names: string[]): string | number | undefined {
  for (const name of names) {
    for (const value of node?.properties.get(name) ?? []) {
      const plain =
        typeof value === "object" ? plainOf(value, "@value", "value", "url", "contenturl", "name", "@id") : value;
      if (plain !== undefined && plain !== "") return plain;
    }
  }
  return undefined;
}

export function textOf(node: SchemaNode | undefined, ...names: string[]): string | undefined {
  const value = plainOf(node, ...names);
  return value === undefined ? undefined : tidyText(String(value).slice(0, 2048));
}

export function jsonLdNodes(page: Page): SchemaNode[] {
  let values = 0;
  let characters = 0;
  let repairs = 0;
  const convert = (value: unknown, depth: number): SchemaValue[] => {
    if (depth > DEEPEST || ++values > MOST_VALUES) return [];
    if (Array.isArray(value)) return value.slice(0, MOST_VALUES).flatMap((item) => convert(item, depth + 1));
    if (isObject(value)) return [toNode(value, depth)];
    if (typeof value === "boolean") return [String(value)];
    return typeof value === "string" || typeof value === "number" ? [value] : [];
  };
  const toNode = (object: JsonObject, depth: number): SchemaNode => {
    const properties = new Map<string, SchemaValue[]>();
    for (const key in object) {
      const name = localName(key);
      if (!IRRELEVANT.test(name)) properties.set(name, convert(object[key], depth + 1));
    }
    const types = (properties.get("@type") ?? properties.get("type") ?? []).map((type) => localName(String(type)));
    return { types, properties };
  };
  return page.scripts
    .filter(({ tag, text }) => /ld(?:\+|&#x2b;|&#43;)json/i.test(tag) && /product|offer/i.test(text))
    .slice(0, MOST_SCRIPTS)
    .filter(({ text }) => {
      characters += text.length;
      return characters <= MOST_CHARACTERS;
    })
    .flatMap(({ text }) => convert(parseJson(text) ?? (++repairs <= MOST_REPAIRS ? repairJson(text) : undefined), 0))
    .filter((value) => typeof value === "object");
}

/** Microdata and RDFa. Properties outside any scope gather in a last node of no type. */
export function markupNodes(page: Page, isElsewhere?: (element: Element) => boolean): SchemaNode[] {
  if (!page.search(/item[pP]rop|typeof=/)) return [];
  const roots: SchemaNode[] = [];
  const loose: SchemaNode = { types: [], properties: new Map() };
  const scopes: { node: SchemaNode; last: number }[] = [];
  for (const element of page.elements) {
    if (!/item(?:[pP]rop|[sS]cope|[tT]ype)|typeof|property/.test(element.source)) continue;
    const { itemprop, property, itemscope, itemtype, typeof: rdfaType, rel } = element.attributes;
    const type = itemtype ?? rdfaType ?? itemscope;
    if (type === undefined && itemprop === undefined && property === undefined) continue;
    while ((scopes.at(-1)?.last ?? element.first) < element.first) scopes.pop();
    if (scopes.length > DEEPEST) continue;
    const scope = scopes.at(-1)?.node;
    const names = itemprop ?? (scope && !/^(?:og|product):/.test(property ?? "") ? (property ?? rel) : undefined);
    // Themes nest the cards of other products in this one's scope.
    const elsewhere = (type !== undefined || /price/i.test(names ?? "")) && isElsewhere?.(element);
    let node: SchemaNode | undefined;
    if (type !== undefined) {
      node = { types: type.trim().split(/\s+/, 5).map(localName), properties: new Map() };
      scopes.push({ node, last: element.last });
      if (!elsewhere && !(names && scope)) roots.push(node);
    }
    if (elsewhere) continue;
    const { properties } = scope ?? loose;
    for (const name of names?.trim().split(/\s+/, 5).map(localName) ?? []) {
      if (IRRELEVANT.test(name)) continue;
      if (!properties.has(name)) properties.set(name, []);
      properties.get(name)?.push(node ?? propertyValue(element, name, page));
      // A price that is only the shown text is no second witness to that text.
      if (name === "price" && !element.attributes.content) properties.set("@shown", ["price"]);
    }
  }
  return [...roots, loose];
}

function propertyValue(element: Element, name: string, page: Page): string {
  const link =
    name === "name" || name === "price" ? undefined : (attribute(element, "href") ?? attribute(element, "src"));
  return attribute(element, "content") || link || attribute(element, "value") || page.shown.of(element, 200);
}
