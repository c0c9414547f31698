// Makes a fixture of a saved page. It keeps only what the reading depends on, so that a visitor's name,
// address and tokens go without having to be recognised.
import { DomUtils, parseDocument } from "htmlparser2";

type Parent = Pick<ReturnType<typeof parseDocument>, "children">;
export type Element = ReturnType<typeof DomUtils.getElementsByTagName>[number];

/** Puts a text in its place in the page, and says whether the page still reads the same. */
type TryText = (text: string) => boolean;

const SECRET = /[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+|(?=[\w-]{0,30}\d)[A-Za-z\d]{20,}/g;
const BARE_PRICE = /^(?:\p{Sc}\s?[\d.,]{1,12}|[\d.,]{1,12}\s?\p{Sc})$/u;
/** Masking these would hide nothing, and make the page look unlike any real one. */
const COMMON_WORD = /^(?:https?|www|com|schema|org|application|json|jpe?g|png|webp)$/;

/** `holds` says whether a page reads as the saved one does. Undefined when not even the whole page, parsed, does. */
export function trimPage(html: string, holds: (html: string) => boolean): string | undefined {
  const page = parseDocument(html, { decodeEntities: false });
  const write = (): string => DomUtils.getOuterHTML(page.children, { encodeEntities: false, decodeEntities: false });
  const stillHolds = (): boolean => holds(write());
  if (!stillHolds()) return undefined;

  const trimChildren = (parent: Parent): void => {
    fewest(parent.children, (kept) => {
      parent.children = kept;
      return stillHolds();
    });
    for (const child of parent.children) if ("attribs" in child) trimChildren(child);
  };
  trimChildren(page);
  for (const element of DomUtils.findAll(() => true, page.children)) trimElement(element, stillHolds);
  // What was needed beside text that has now gone may be needed no longer.
  trimChildren(page);
  return `${write()}\n`;
}

/** What looks like an email address or a token. */
export function secretsIn(text: string): string[] {
  return [...new Set(text.match(SECRET))];
}

function trimElement(element: Element, stillHolds: () => boolean): void {
  // Names stay, since a person has to recognise the page, unless they hold a token.
  const isName = ([name, value]: [string, string]): boolean => /^(?:id|class)$/.test(name) && !secretsIn(value)[0];
  const entries = Object.entries(element.attribs);
  const others = entries.filter((entry) => !isName(entry));
  const needed = fewest(others, (kept) => {
    element.attribs = Object.fromEntries(entries.filter((entry) => isName(entry) || kept.includes(entry)));
    return stillHolds();
  });
  for (const [name, value] of needed) {
    trimText(value, (text) => {
      element.attribs[name] = text;
      return stillHolds();
    });
  }
  for (const child of element.children) {
    if (!("data" in child)) continue;
    trimText(child.data, (text) => {
      child.data = text;
      return stillHolds();
    });
  }
}

function trimText(text: string, tryText: TryText): void {
  if (BARE_PRICE.test(text.trim())) return;
  const shorter =
    trimJson(text, tryText) ??
    fewest(text.split(/(?<=[\s;&?])|(?<=,)(?!\d)/), (kept) => tryText(kept.join(""))).join("");
  // A word that has to be there, such as the name in a greeting, need not be that word.
  const pieces = shorter.split(/((?<![\\&#\p{L}\p{N}])[\p{L}\p{N}]{2,})/u);
  const words = pieces.flatMap((piece, index) => (index % 2 === 1 && !COMMON_WORD.test(piece) ? index : []));
  fewest(words, (kept) => {
    const hidden = new Set(words);
    for (const index of kept) hidden.delete(index);
    const masked = (word: string): string => (/^\d+$/.test(word) ? "1".repeat(word.length) : "sample");
    return tryText(pieces.map((piece, index) => (hidden.has(index) ? masked(piece) : piece)).join(""));
  });
}

/** Undefined for text that is not a JSON object or array. */
function trimJson(text: string, tryText: TryText): string | undefined {
  let root: unknown;
  try {
    root = /^\s*[[{]/.test(text) && JSON.parse(text);
  } catch {
    return undefined;
  }
  const write = (): string => JSON.stringify(root).replaceAll("<", "\\u003c");
  if (!root || !tryText(write())) return undefined;
  const trim = (value: unknown, put: (trimmed: unknown) => void): void => {
    if (typeof value !== "object" || value === null) return;
    let trimmed: object = value;
    fewest(Object.entries(value), (kept) => {
      trimmed = Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
      put(trimmed);
      return tryText(write());
    });
    for (const [key, item] of Object.entries(trimmed)) trim(item, (inner) => Reflect.set(trimmed, key, inner));
  };
  trim(root, (trimmed) => {
    root = trimmed;
  });
  return write();
}

/** Drops all the items that it can, by halves. `tryWith` is last called with what is left. */
function fewest<Item>(items: Item[], tryWith: (kept: Item[]) => boolean): Item[] {
  let kept = items;
  // From the end, so that the places of what is still to be tried do not move.
  const drop = (from: number, to: number): void => {
    const without = [...kept.slice(0, from), ...kept.slice(to)];
    if (tryWith(without)) {
      kept = without;
    } else if (to - from > 1) {
      const middle = (from + to) >> 1;
      drop(middle, to);
      drop(from, middle);
    }
  };
  if (items.length > 0) drop(0, items.length);
  tryWith(kept);
  return kept;
}
