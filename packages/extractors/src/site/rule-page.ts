import { isObject, jsonAfter, jsonHolding, parseJson } from "../html/embedded-json.ts";
import type { Page } from "../html/page.ts";
import { matcher, parseRegions, resetSteps, spendSteps } from "../html/selectors.ts";
import { ShownText, tidyText } from "../html/shown-text.ts";
import { attribute, type Element } from "../html/tree.ts";
import type { PageRule, Path, Sign, Source } from "../rules/page-schema.ts";
import { AWAITED, BUY, CANNOT_SHIP, ENDED, IN_STOCK, SOLD_OUT, says, USED } from "../text/phrases.ts";

const PHRASES = {
  "sold-out": SOLD_OUT,
  "in-stock": IN_STOCK,
  awaited: AWAITED,
  buy: BUY,
  used: USED,
  "cannot-ship": CANNOT_SHIP,
  ended: ENDED,
};
const MOST_ELEMENTS = 8;
const MOST_SCRIPTS = 4;

/** A page as one site rule sees it: only its regions, through its sources and signs. */
export class RulePage {
  private readonly page: Page;
  private readonly key: string;
  private readonly elements: Element[];
  private readonly scriptValues = new Map<string, unknown[]>();

  constructor(page: Page, { regions }: PageRule, key: string) {
    resetSteps();
    this.page = page;
    this.key = key;
    this.elements = regions ? parseRegions(page.split, regions) : page.elements;
  }

  values(source: Source | Sign): unknown[] {
    const { select, path } = source;
    if (!select) return this.follow(this.inScripts(source), path ?? []);
    const texts = this.select(select, source.first ? 1 : MOST_ELEMENTS).flatMap((element) => {
      const text = source.attribute ? attribute(element, source.attribute) : shownText(element);
      spendSteps((text?.length ?? 0) >> 2);
      return text ?? [];
    });
    return path ? this.follow(texts.map(parseJson), path) : texts;
  }

  texts(source: Source | Sign): string[] {
    return toTexts(this.values(source));
  }

  /** The first text that any of the sources gives. */
  first(sources: Source[] = []): string | undefined {
    for (const source of sources) {
      const [text] = this.texts(source);
      if (text) return text;
    }
    return undefined;
  }

  shows(signs: Sign[] = []): boolean {
    return signs.some((sign) => {
      const { is, says: phrase } = sign;
      if (!is && !phrase)
        return sign.select && !sign.path && !sign.attribute
          ? this.select(sign.select, 1).length > 0
          : this.values(sign).length > 0;
      return this.texts(sign).some((text) => (!is || is.includes(text)) && (!phrase || says(PHRASES[phrase], text)));
    });
  }

  follow(start: unknown[], path: Path): unknown[] {
    let values = start;
    for (const step of path) {
      spendSteps(values.length);
      if (step === "**") values = withDescendants(values);
      else if (step === "*") values = values.flatMap(childrenOf);
      else if (typeof step === "string") values = values.map((value) => member(value, this.fill(step)));
      else {
        const wanted = Object.entries(step);
        spendSteps(values.length * wanted.length);
        values = values.filter((value) =>
          wanted.every(([name, text]) => plainText(member(value, name)) === this.fill(text)),
        );
      }
    }
    return values.filter((value) => value !== undefined && value !== null);
  }

  private fill(text: string): string {
    return text === "{key}" ? this.key : text;
  }

  private select(selector: string, most: number): Element[] {
    const matches = matcher(selector);
    const found: Element[] = [];
    for (const element of this.elements) {
      if (matches(element) && found.push(element) >= most) break;
    }
    return found;
  }

  private inScripts({ script, after }: Source | Sign): unknown[] {
    const marker = script ?? after ?? "";
    const name = `${script ? "script" : "after"} ${marker}`;
    let values = this.scriptValues.get(name);
    if (!values) {
      spendSteps(this.page.scripts.reduce((steps, { text }) => steps + 1 + (text.length >> 6), 0));
      const holding = this.page.scripts.filter(({ tag, text }) => tag.includes(marker) || text.includes(marker));
      values = holding.slice(0, MOST_SCRIPTS).flatMap(({ tag, text }) => {
        spendSteps(text.length >> 1);
        if (after) return [jsonAfter(text, after)];
        return tag.includes(marker) ? [parseJson(text)] : jsonHolding(text, marker);
      });
      this.scriptValues.set(name, values);
    }
    return values;
  }
}

function shownText(element: Element): string {
  spendSteps((element.last - element.first) * 4);
  return new ShownText(element).text;
}

function plainText(value: unknown): string | undefined {
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean"
    ? String(value)
    : undefined;
}

/** The plain values, tidied line by line so that the edges of elements stay visible. */
export function toTexts(values: unknown[]): string[] {
  const texts = values.slice(0, 50).map((value) =>
    plainText(value)
      ?.slice(0, 2048)
      .replace(/[^\t\n]+/g, tidyText)
      .trim(),
  );
  return texts.filter((text): text is string => Boolean(text));
}

function member(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null && Object.hasOwn(value, name)
    ? Reflect.get(value, name)
    : undefined;
}

function childrenOf(value: unknown): unknown[] {
  const children = Array.isArray(value) ? value : isObject(value) ? Object.values(value) : [];
  spendSteps(children.length * 4);
  return children;
}

function withDescendants(values: unknown[]): unknown[] {
  const all = [...values];
  for (const value of all) for (const child of childrenOf(value)) if (typeof child === "object") all.push(child);
  return all;
}
