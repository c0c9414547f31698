import { DomUtils, parseDocument } from "htmlparser2";
import type { Element } from "./trim-page.ts";

const LONGEST_PRICE_TEXT = 60;
const MOST_ELEMENTS = 20;
const LEVELS_UP = 6;
const NAMING_ATTRIBUTES = ["itemprop", "data-testid", "data-test"];

export interface Proposal {
  select: string;
  /** The part of the page to parse for it. */
  region: string;
  /** The nearest named box around it that holds a button, where the stock is usually told. */
  box?: string;
}

/** Selectors for the elements that show a price's digits, those that look sturdiest first. The reader says which work. */
export function proposeSelectors(html: string, price: string): Proposal[] {
  const digits = price.replace(/\.0+$/, "").replace(/\D/g, "");
  const { children } = parseDocument(html);
  const lengths = new Map<Element, number>();
  // Children come after their parents, so going backwards measures each element once.
  const elements = DomUtils.findAll(({ name }) => !/^(?:script|style)$/.test(name), children);
  for (const element of elements.toReversed()) {
    const parts = element.children.map((child) =>
      "attribs" in child ? (lengths.get(child) ?? Number.POSITIVE_INFINITY) : DomUtils.textContent(child).trim().length,
    );
    lengths.set(
      element,
      parts.reduce((sum, length) => sum + length, 0),
    );
  }
  const showsIt = (element: Element): boolean =>
    (lengths.get(element) ?? 0) <= LONGEST_PRICE_TEXT &&
    DomUtils.textContent(element).replace(/\D/g, "").includes(digits);
  const proposals = elements.filter(showsIt).slice(0, MOST_ELEMENTS).flatMap(proposalsFor);
  const rank = ({ select }: Proposal): number => select.split(" ").length + (/price/i.test(select) ? 0 : 2);
  return proposals.sort((one, other) => rank(one) - rank(other));
}

function proposalsFor(element: Element): Proposal[] {
  const ancestors: Element[] = [];
  for (let above = element.parent; above && "attribs" in above && ancestors.length < LEVELS_UP; above = above.parent) {
    ancestors.push(above);
  }
  const hasButton = (outer: Element): boolean => DomUtils.existsOne(({ name }) => name === "button", outer.children);
  const [box] = ancestors.filter(hasButton).flatMap(namesOf);
  const own = namesOf(element);
  const within = ancestors.flatMap((outer, level) =>
    namesOf(outer).flatMap((region) =>
      [...own, element.name].map((name) => ({ select: `${region}${level === 0 ? " > " : " "}${name}`, region, box })),
    ),
  );
  return [...own.map((name) => ({ select: name, region: name, box })), ...within];
}

/** Names with digits are left out: most are generated, or differ from product to product. */
function namesOf({ attribs }: Element): string[] {
  const isSteady = (name: string | undefined): name is string => /^[a-z][a-z_-]{1,50}$/i.test(name ?? "");
  return [
    ...(isSteady(attribs.id) ? [`#${attribs.id}`] : []),
    ...NAMING_ATTRIBUTES.flatMap((name) => (isSteady(attribs[name]) ? `[${name}=${attribs[name]}]` : [])),
    ...(attribs.class ?? "")
      .split(/\s+/)
      .filter(isSteady)
      .slice(0, 4)
      .map((name) => `.${name}`),
  ];
}
