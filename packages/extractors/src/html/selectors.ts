import { compile, type Options } from "css-select";
import { OverLimit } from "./over-limit.ts";
import type { SplitPage } from "./split-page.ts";
import { type Element, Tree } from "./tree.ts";

type Node = Element | string;
export type Matcher = (element: Element) => boolean;

const MOST_STEPS = 8_000_000;
const MOST_COMPILED = 5000;
const compiled = new Map<string, Matcher>();
let steps = 0;

/** Counts the work that a rule does on one page, so that no pair of rule and page can hang the reader. */
export function spendSteps(count: number): void {
  steps += count;
  if (steps > MOST_STEPS) throw new OverLimit("The site rule takes too many steps on this page.");
}

export function resetSteps(): void {
  steps = 0;
}

function counted<Value>(value: Value, count = 1): Value {
  spendSteps(count);
  return value;
}

const adapter: NonNullable<Options<Node, Element>["adapter"]> = {
  isTag: (node): node is Element => typeof node !== "string",
  getAttributeValue: ({ attributes }, name) => {
    const value = attributes[name];
    return typeof value === "string" ? counted(value, 1 + (value.length >> 6)) : counted(undefined);
  },
  hasAttrib: ({ attributes }, name) => counted(Object.hasOwn(attributes, name)),
  getName: ({ name }) => counted(name),
  getParent: ({ parent }) => counted(parent),
  getChildren: (node) => (typeof node === "string" ? [] : counted(node.children, node.children.length)),
  getSiblings: (node) => (typeof node === "string" || !node.parent ? [node] : adapter.getChildren(node.parent)),
  getText: () => "",
  removeSubsets: (nodes) => nodes,
};

export function matcher(selector: string): Matcher {
  let matches = compiled.get(selector);
  if (!matches) {
    if (compiled.size >= MOST_COMPILED) compiled.clear();
    // The library's cache would outlive the page, and regions are tested before they have children.
    matches = compile<Node, Element>(selector, { adapter, cacheResults: false });
    compiled.set(selector, matches);
  }
  return matches;
}

/** `#id`, `.class`, `[attribute]`, `[attribute=value]` or a tag name. */
export const REGION = /^(?:[#.]?[\w-]+|\[[\w-]+(?:=[\w-]+)?\])$/;

const idSearches = new WeakMap<readonly string[], RegExp>();

/** Parses only the named regions, which a text search finds. */
export function parseRegions(page: SplitPage, regions: readonly string[]): Element[] {
  const tree = new Tree();
  const starts: number[] = [];
  const ids = idSearch(regions);
  const words = regions
    .filter((region) => !region.startsWith("#"))
    .map((region) => (/^\w/.test(region) ? `<${region}` : (/([\w-]+)\]?$/.exec(region)?.[1] ?? region)));
  for (const { start, text } of page.markup) {
    const note = (at: number): void => {
      tree.spend(20);
      const nearby = Math.max(0, at - 4000);
      const tag = text.slice(nearby, at + 1).lastIndexOf("<");
      if (tag >= 0) starts.push(start + nearby + tag);
    };
    ids.lastIndex = 0;
    for (let match = ids.exec(text); match; match = ids.exec(text)) note(match.index);
    for (const word of words) {
      for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) note(at);
    }
  }
  const wanted = matcher(regions.join(","));
  let parsedTo = -1;
  for (const start of starts.sort((a, b) => a - b)) {
    if (start > parsedTo) parsedTo = tree.parse(page, start, wanted);
  }
  return tree.elements;
}

function idSearch(regions: readonly string[]): RegExp {
  let search = idSearches.get(regions);
  if (!search) {
    const ids = regions.filter((region) => region.startsWith("#")).map((region) => region.slice(1));
    search = new RegExp(ids.length > 0 ? `id=["']?(?:${ids.join("|")})["'\\s>]` : "^(?!)", "g");
    idSearches.set(regions, search);
  }
  return search;
}
