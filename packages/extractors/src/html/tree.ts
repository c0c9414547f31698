import { decodeHTMLAttribute } from "entities/decode";
import { Parser } from "htmlparser2";

export interface Element {
  name: string;
  /** Still with their character references: most are never read. */
  attributes: Record<string, string>;
  parent: Element | null;
  children: (Element | string)[];
  /** Its place in page order, and that of its last descendant. */
  first: number;
  last: number;
}

/** Thrown when a page or a rule passes a limit. `readPage` turns it into a refusal. */
export class OverLimit extends Error {}

const DEEPEST = 512;
const MOST_PARTS = 600_000;
const CHUNK = 4096;

/** Collects the elements of a whole page, or of several regions of it, in page order. */
export class Tree {
  readonly elements: Element[] = [];
  private parts = 0;

  parseAll(markup: string): this {
    // Stray closing tags reach no handler, yet each costs the parser a search.
    for (let at = markup.indexOf("<"); at >= 0; at = markup.indexOf("<", at + 1))
      this.spend(markup[at + 1] === "/" ? 2 : 0.5);
    this.parse(markup, 0, null);
    return this;
  }

  /** Parses the one element that starts at `start`, if it is `wanted`. Gives the position at which it stopped. */
  parse(markup: string, start: number, wanted: ((element: Element) => boolean) | null): number {
    const { elements } = this;
    let open: Element | null = null;
    let depth = 0;
    let end = -1;
    const stop = (): void => {
      end = start + parser.endIndex;
      parser.pause();
    };
    const parser: Parser = new Parser(
      {
        onattribute: () => this.spend(1),
        onopentag: (name, attributes) => {
          if (end >= 0) return;
          this.spend(2);
          const first = elements.length;
          const element: Element = { name, attributes, parent: open, children: [], first, last: first };
          if (wanted && depth === 0 && !wanted(element)) return stop();
          if (++depth > DEEPEST) throw new OverLimit(`The page nests its tags more than ${DEEPEST} deep.`);
          open?.children.push(element);
          elements.push(element);
          open = element;
        },
        ontext: (text) => {
          this.spend(0.25);
          if (end >= 0 || !open) return;
          const { children } = open;
          const previous = children[children.length - 1];
          if (typeof previous === "string") children[children.length - 1] = previous + text;
          else children.push(text);
        },
        onclosetag: () => {
          if (end >= 0 || !open) return;
          open.last = elements.length - 1;
          open = open.parent;
          if (--depth === 0 && wanted) stop();
        },
      },
      { decodeEntities: false },
    );
    if (!wanted) parser.write("<lowtide-page>");
    // A whole page is quickest in one piece. A region goes in small ones, to charge for its depth as it grows.
    const chunk = wanted ? CHUNK : markup.length;
    for (let at = start; at < markup.length && end < 0; at += chunk) {
      this.spend(depth * 2);
      parser.write(markup.slice(at, at + chunk));
    }
    if (end < 0) parser.end();
    return end < 0 ? markup.length : end;
  }

  spend(parts: number): void {
    this.parts += parts;
    if (this.parts > MOST_PARTS) throw new OverLimit("The page has too many tags to be a product page.");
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
