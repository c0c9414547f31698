import type { Page } from "../html/page.ts";
import { oneLine } from "../html/shown-text.ts";
import { attribute, closest, contains, type Element } from "../html/tree.ts";
import { tidyPath } from "../links/other-listing.ts";
import { likeness } from "../text/likeness.ts";
import { BUY, OTHER_PRODUCTS, says } from "../text/phrases.ts";

/** The part of the page that an element is in. Only `main` can speak for the product. */
export type Zone = "main" | "hidden" | "frame" | "other-product";

const HIDING_CLASS = /(?:^|\s)(?:hidden|hide|d-none|is-hidden|u-hidden|invisible|ng-hide|js-hidden)(?:\s|$)/;
const SHOWN_WHEN_WIDE = /(?:^|\s)(?:d-(?:sm|md|lg|xl)-(?!none)|(?:sm|md|lg|xl):(?:block|flex|grid|inline))/;
const FRAME_NAME =
  /mini.?(?:cart|basket|bag)|cart.?(?:drawer|preview|summary|total|dropdown|content)|(?:^| )(?:site|page|main|global) (?:header|footer|nav)|mega.?menu|breadcrumb|cookie|newsletter|announcement|(?:^| )(?:modal|popup|reviews|comments)(?: |$)/;
const OTHER_NAME =
  /related|recommend|similar|up.?sell|cross.?sell|also.?(?:like|bought|view)|recently|suggest|accessori|bought.?together|complementary|sponsored|best.?sellers|product.?(?:card|tile|grid|list(?!ing)|miniature|teaser|thumb)|add.?ons?(?: |$)/;
const CAROUSEL_NAME = /carousel|slider|swiper|slick/;
const NAMED_AS_TITLE = /itemprop=["']?name\b|class=["'][^"']{0,200}product.{0,8}(?:name|title)/i;
const CONTROL_NAME = /btn|button/i;

/** Class, id and test names as lower-case words. */
export function namesOf({ attributes }: Element): string {
  const names = `${attributes.class ?? ""} ${attributes.id ?? ""} ${attributes["data-testid"] ?? attributes["data-test"] ?? attributes["data-qa"] ?? ""} ${attributes.itemprop ?? ""}`;
  return names
    .slice(0, 400)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, " ")
    .trim();
}

/** Where the product's name, its buttons and everything else stand on a page. */
export class Layout {
  readonly page: Page;
  readonly heading: Element | null;
  private readonly zones = new Map<Element, Zone>();
  private readonly paths: string[];
  private found?: { element: Element; label: string }[];
  private buy?: Element[];

  constructor(page: Page) {
    this.page = page;
    this.paths = [page.url, page.resolve(page.meta("canonical")) ?? page.url].map(tidyPath);
    this.heading = findHeading(page);
  }

  get headingText(): string {
    return this.heading ? oneLine(this.page.shown.of(this.heading, 300)) : "";
  }

  /** Buttons in the main zone, with their words. */
  get controls(): { element: Element; label: string }[] {
    this.found ??= this.page.elements
      .filter((element) => isControl(element) && this.page.shown.lengthOf(element) < 120)
      .slice(0, 3000)
      .map((element) => {
        const label =
          this.page.shown.of(element) ||
          (attribute(element, "value") ?? attribute(element, "aria-label") ?? attribute(element, "alt") ?? "");
        return { element, label: label.slice(0, 120) };
      });
    return this.found;
  }

  get buyButtons(): Element[] {
    this.buy ??= this.controls
      .filter(
        ({ element, label }) =>
          says(BUY, label) ||
          /add.?to.?(?:cart|bag|basket)/i.test(
            `${element.attributes.id} ${element.attributes.name} ${element.attributes.class}`,
          ),
      )
      .map(({ element }) => element)
      .filter((element) => this.zoneOf(element) === "main")
      .slice(0, 30);
    return this.buy;
  }

  zoneOf(element: Element): Zone {
    let zone = this.zones.get(element);
    if (!zone) {
      const outer = element.parent ? this.zoneOf(element.parent) : "main";
      // Whatever wraps the product's name is the main part, whatever it is called.
      zone = outer !== "main" || (this.heading && contains(element, this.heading)) ? outer : this.ownZone(element);
      this.zones.set(element, zone);
    }
    return zone;
  }

  /** How much shown text the smallest element that holds both has. */
  spanBetween(element: Element, other: Element): number {
    const common = closest(element, (ancestor) => contains(ancestor, other));
    return common ? this.page.shown.lengthOf(common) : Number.POSITIVE_INFINITY;
  }

  private ownZone(element: Element): Zone {
    const { name, attributes } = element;
    const { shown } = this.page;
    if (/^(?:lowtide-page|html|body|main)$/.test(name)) return "main";
    const classes = attributes.class ?? "";
    const hiddenByClass = HIDING_CLASS.test(classes) && !SHOWN_WHEN_WIDE.test(classes);
    if (
      attributes.hidden !== undefined ||
      hiddenByClass ||
      /display: ?none|visibility: ?hidden/.test(attributes.style ?? "")
    )
      return "hidden";
    if (name === "template" || name === "noscript") return "hidden";
    const inArticle =
      this.heading !== null &&
      element.parent !== null &&
      this.spanBetween(element, this.heading) < shown.text.length / 2;
    if (
      /^(?:nav|dialog|select)$/.test(name) ||
      attributes.role === "dialog" ||
      (/^(?:header|footer)$/.test(name) && !inArticle)
    )
      return "frame";
    if (name === "a" && this.leadsAway(element)) return "other-product";
    const names = namesOf(element);
    if (FRAME_NAME.test(names)) return "frame";
    if (OTHER_NAME.test(names) && !/price|retail/.test(names)) return "other-product";
    return this.isCard(element, names) || this.isTitledAsOthers(element) ? "other-product" : "main";
  }

  /** A small box with a linked picture or heading is an advertisement for the page that it links to. */
  private isCard(element: Element, names: string): boolean {
    const { shown, elements } = this.page;
    const length = shown.lengthOf(element);
    if (length < 8 || element.last - element.first > 150 || (length > 400 && !CAROUSEL_NAME.test(names))) return false;
    const targets = new Map<string, { picture: boolean; words: boolean }>();
    for (const link of elements.slice(element.first + 1, element.last + 1)) {
      if (link.name !== "a" || !this.leadsAway(link)) continue;
      const inside = elements.slice(link.first + 1, link.last + 1);
      const titled = /^h[2-6]$/.test(link.parent?.name ?? "") || inside.some(({ name }) => /^h[2-6]$/.test(name));
      if (titled && element.last > link.last) return true;
      const target = targets.get(link.attributes.href ?? "") ?? { picture: false, words: false };
      target.picture ||= inside.some(({ name }) => name === "img");
      target.words ||= shown.lengthOf(link) > 8;
      if (target.picture && (target.words || /^(?:li|article)$/.test(element.name))) return true;
      targets.set(link.attributes.href ?? "", target);
    }
    return false;
  }

  private isTitledAsOthers(element: Element): boolean {
    const { shown } = this.page;
    if (shown.lengthOf(element) < 25) return false;
    const [opening = ""] = shown.of(element, 70).split("\n");
    return opening.length < 60 && says(OTHER_PRODUCTS, opening);
  }

  private leadsAway(link: Element): boolean {
    const href = link.attributes.href ?? "";
    const url = /^[#?]/.test(href) ? null : this.page.resolve(attribute(link, "href"));
    if (!url || /cart|basket|checkout|login/i.test(url.pathname)) return false;
    // On shops that name products by a parameter, the path is the same for all.
    return (
      !this.paths.includes(tidyPath(url)) ||
      (/\.(?:php|aspx?|jsp)$/.test(url.pathname) && url.search !== this.page.url.search)
    );
  }
}

function isControl(element: Element): boolean {
  const { name, source } = element;
  if (name !== "input" && name !== "button" && !CONTROL_NAME.test(source)) return false;
  const { attributes } = element;
  if (name === "input") return /^(?:submit|button|image)$/i.test(attributes.type ?? "");
  return (
    name === "button" || attributes.role === "button" || (name === "a" && CONTROL_NAME.test(attributes.class ?? ""))
  );
}

/** The element that names the product: an h1 as a rule, but some shops give that to their logo or have none. */
function findHeading(page: Page): Element | null {
  const titles = [page.meta("og:title") ?? "", page.title];
  const headings = page.elements.filter(({ name }) => name === "h1");
  const scored = (element: Element): { element: Element; score: number } => {
    const text = page.shown.of(element, 300);
    const fit = Math.max(...titles.map((title) => likeness(text, title)));
    const logo = /logo/i.test(
      `${element.attributes.class} ${element.parent?.attributes.class} ${element.attributes.id}`,
    );
    return {
      element,
      score: text === "" || logo ? 0 : fit + (element.name === "h1" && (fit > 0.2 || headings.length <= 3) ? 0.55 : 0),
    };
  };
  const isTitle = ({ name, source }: Element): boolean =>
    name === "h2" || name === "h3" || (name !== "meta" && NAMED_AS_TITLE.test(source));
  const best = (elements: Element[]): { element: Element; score: number } | undefined =>
    elements
      .slice(0, 40)
      .map(scored)
      .sort((a, b) => b.score - a.score)[0];
  const first = best(headings);
  const other = first && first.score > 1 ? undefined : best(page.elements.filter(isTitle));
  const winner = (other?.score ?? 0) > (first?.score ?? 0) ? other : first;
  if (winner && winner.score >= 0.55) return winner.element;
  const names = titles.flatMap((title) => title.split(/ [-–|:] |｜/, 1)).filter((name) => name.length >= 4);
  const at = names.map((name) => page.shown.text.indexOf(`\n${name}\n`)).find((position) => position >= 0);
  return at === undefined ? null : page.shown.ownerAt(at + 1);
}
