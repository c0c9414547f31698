import { decodeHTMLAttribute } from "entities/decode";
import { type Handler, Parser, type ParserOptions } from "htmlparser2";
import { OverLimit, TOO_MANY_TAGS } from "./over-limit.ts";
import type { SplitPage } from "./split-page.ts";
import { parseAttributes, type Skim, type SkimOptions, TagSkimmer } from "./tag-skimmer.ts";

export class Element {
  readonly name: string;
  /** Its attributes as written. Searching this is far cheaper than parsing them. */
  readonly source: string;
  readonly parent: Element | null;
  readonly children: (Element | string)[] = [];
  /** Its place in page order, and that of its last descendant. */
  readonly first: number;
  last: number;
  private parsed: Record<string, string> | undefined;

  constructor(name: string, source: string, parent: Element | null, place: number) {
    this.name = name;
    this.source = source;
    this.parent = parent;
    this.first = place;
    this.last = place;
  }

  /** Still with their character references: most are never read. */
  get attributes(): Record<string, string> {
    this.parsed ??= parseAttributes(this.source);
    return this.parsed;
  }
}

const DEEPEST = 512;
const MOST_PARTS = 600_000;

/** Collects the elements of a whole page, or of several regions of it, in page order. */
export class Tree {
  readonly elements: Element[] = [];
  private parts = 0;

  parseAll(page: SplitPage): this {
    const root = new Element("lowtide-page", "", null, 0);
    this.elements.push(root);
    this.parse(page, 0, root);
    root.last = this.elements.length - 1;
    return this;
  }

  /** Parses all that follows into a root, or else the one element at `start`, if it passes. Gives where it stopped. */
  parse({ html, skipped }: SplitPage, start: number, into: Element | ((element: Element) => boolean)): number {
    const { elements } = this;
    const [root, wanted] = into instanceof Element ? [into, null] : [null, into];
    let open = root;
    let depth = 0;
    // A stray closing tag reaches no handler, yet costs the parser a search of all that is open.
    const onTag = (closing: boolean): void => this.spend(closing ? 2 : 1);
    const skim: Skim = { skipped, position: start, stopped: false, attributes: "", onTag };
    const handler: Partial<Handler> = {
      onopentagname: (name) => {
        if (skim.stopped) return;
        this.spend(3);
        const element = new Element(name, skim.attributes, open, elements.length);
        skim.attributes = "";
        skim.stopped = wanted !== null && depth === 0 && !wanted(element);
        if (skim.stopped) return;
        if (++depth > DEEPEST) throw new OverLimit(`The page nests its tags more than ${DEEPEST} deep.`);
        open?.children.push(element);
        elements.push(element);
        open = element;
      },
      ontext: (text) => {
        if (skim.stopped || !open) return;
        const { children } = open;
        const previous = children.at(-1);
        if (typeof previous === "string") children[children.length - 1] = previous + text;
        else children.push(text);
      },
      onclosetag: () => {
        if (skim.stopped || !open || depth === 0) return;
        open.last = elements.length - 1;
        open = open.parent;
        skim.stopped = --depth === 0 && wanted !== null;
      },
    };
    const options: ParserOptions & SkimOptions = { Tokenizer: TagSkimmer, decodeEntities: false, skim };
    new Parser(handler, options).end(html);
    return skim.stopped ? skim.position - 1 : html.length;
  }

  spend(parts: number): void {
    this.parts += parts;
    if (this.parts > MOST_PARTS) throw new OverLimit(TOO_MANY_TAGS);
  }
}

export function attribute(element: Element, name: string): string | undefined {
  const value = Object.hasOwn(element.attributes, name) ? element.attributes[name] : undefined;
  return value?.includes("&") ? decodeHTMLAttribute(value) : value;
}

export function contains(outer: Element, inner: Element): boolean {
  return outer.first <= inner.first && inner.first <= outer.last;
}

/** The element itself or the nearest of its ancestors that passes the test, at most `levels` up. */
export function closest(start: Element, test: (element: Element) => boolean, levels = DEEPEST): Element | null {
  let element: Element | null = start;
  for (let level = 0; element && level <= levels; level++, element = element.parent) {
    if (test(element)) return element;
  }
  return null;
}
