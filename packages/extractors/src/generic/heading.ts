import type { Page } from "../html/page.ts";
import { closest, type Element } from "../html/tree.ts";
import { likeness } from "../text/likeness.ts";

const NAMED_AS_TITLE = /itemprop=["']?name\b|class=["'][^"']{0,200}product.{0,8}(?:name|title)/i;
const HOME = /^(?:(?:https?:)?\/\/[^/]+\/?|\/|\/?index\.\w+)$/;
const GOOD_ENOUGH = 0.55;
const MOST_TRIED = 40;

interface Contender {
  element: Element;
  score: number;
}

/** The element that names the product: an h1 as a rule, but some shops give that to their logo or have none. */
export function findHeading(page: Page): Element | null {
  const titles = [page.meta("og:title") ?? "", page.title];
  const headings = page.elements.filter(({ name }) => name === "h1");
  const scored = (element: Element): Contender => {
    const text = page.shown.of(element, 300);
    if (text === "" || isShopName(text, page) || isLogo(element, page)) return { element, score: 0 };
    const fit = Math.max(...titles.map((title) => likeness(text, title)));
    if (element.name === "h1") return { element, score: fit + (fit > 0.2 || headings.length <= 3 ? GOOD_ENOUGH : 0) };
    // Breadcrumbs and the cards of other colours repeat the name, as links.
    return { element, score: linkAround(element, page) ? fit * 0.6 : fit };
  };
  const best = (elements: Element[]): Contender[] =>
    elements
      .slice(0, MOST_TRIED)
      .map(scored)
      .sort((a, b) => b.score - a.score)
      .slice(0, 1);
  const contenders = best(headings);
  if ((contenders[0]?.score ?? 0) <= 1) contenders.push(...best(page.elements.filter(isTitle)));
  if (contenders.every(({ element, score }) => element.name !== "h1" || score < GOOD_ENOUGH)) {
    const lines = best(linesLike(titles, page));
    contenders.push(...lines.map(({ element, score }) => ({ element, score: Math.max(score - 0.1, GOOD_ENOUGH) })));
  }
  const [winner] = contenders.sort((a, b) => b.score - a.score);
  return winner && winner.score >= GOOD_ENOUGH ? winner.element : null;
}

function isTitle({ name, source }: Element): boolean {
  return name === "h2" || name === "h3" || (name !== "meta" && NAMED_AS_TITLE.test(source));
}

function isShopName(text: string, page: Page): boolean {
  const squash = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  const names = [...page.url.hostname.split(".").slice(0, -1), page.meta("og:site_name") ?? ""];
  return names.map(squash).includes(squash(text));
}

function isLogo(element: Element, page: Page): boolean {
  const { attributes, parent } = element;
  return (
    /logo|site-(?:title|name)/i.test(`${attributes.class} ${parent?.attributes.class} ${attributes.id}`) ||
    HOME.test(linkAround(element, page)?.attributes.href ?? "")
  );
}

/** The link that holds all of the element's text, from outside or inside. */
function linkAround(element: Element, { shown }: Page): Element | null {
  const isLink = (box: Element): boolean => box.name === "a" && shown.lengthOf(box) >= shown.lengthOf(element) - 2;
  return closest(shown.ownerAt(shown.endOf(element) - 1), isLink, 8);
}

function isMostOf(whole: string, part: string): boolean {
  return part.length > whole.length / 2 && whole.includes(part);
}

/** The elements whose text is much the same as the first or the longest part of the page's title. */
function linesLike(titles: string[], { shown }: Page): Element[] {
  const names = titles.flatMap((title) => {
    const parts = title.toLowerCase().split(/ [-–—|:»]+ |｜/);
    return [parts[0] ?? "", parts.toSorted((a, b) => b.length - a.length)[0] ?? ""];
  });
  const starts: number[] = [];
  for (const { 0: text, index } of shown.text.slice(0, 50_000).matchAll(/[^\t\n]{4,200}/g)) {
    const line = text.toLowerCase();
    const fits = (name: string): boolean => isMostOf(name, line) || isMostOf(line, name);
    if (names.some(fits) && starts.push(index) >= MOST_TRIED) break;
  }
  return starts.map((start) => shown.ownerAt(start));
}
