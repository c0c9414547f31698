import type { Page } from "../html/page.ts";
import { attribute, closest, type Element } from "../html/tree.ts";
import { tidyPath } from "../links/other-listing.ts";
import { OTHER_PRODUCTS, says } from "../text/phrases.ts";

const OTHER_NAME =
  /related|recommend|similar|up.?sell|cross.?sell|also.?(?:like|bought|view)|recently|suggest|accessori|bought.?together|complementary|sponsored|best.?sellers|add.?ons?(?: |$)/;
// Some themes give these names to the product's own box.
const CARD_NAME = /product.?(?:card|tile|grid|list(?!ing)|miniature|teaser|thumb)/;
const CAROUSEL_NAME = /carousel|slider|swiper|slick/;
const NO_PRODUCT_PATH =
  /cart|basket|checkout|login|\.(?:jpe?g|png|gif|webp|pdf)$|\/(?:brand|manufacturer)s?\/[^/]*\/?$/i;
const MOST_PARTS = 150;

/** Recognises the boxes in which a page shows other products. */
export class Cards {
  private readonly page: Page;
  private readonly heading: Element | null;
  private readonly paths: string[];

  constructor(page: Page, heading: Element | null) {
    this.page = page;
    this.heading = heading;
    this.paths = [page.url, page.resolve(page.meta("canonical")) ?? page.url].map(tidyPath);
  }

  isAboutOthers(element: Element, names: string): boolean {
    const named = OTHER_NAME.test(names) || (CARD_NAME.test(names) && !this.isOwnBox(element));
    if (named && !/price|retail/.test(names)) return true;
    return this.isCard(element, names) || this.isLinkedRow(element) || this.isTitledAsOthers(element);
  }

  leadsAway(link: Element): boolean {
    const href = link.attributes.href ?? "";
    const url = /^[#?]/.test(href) ? null : this.page.resolve(attribute(link, "href"));
    if (!url || NO_PRODUCT_PATH.test(url.pathname)) return false;
    // On shops that name products by a parameter, the path is the same for all.
    return (
      !this.paths.includes(tidyPath(url)) ||
      (/\.(?:php|aspx?|jsp)$/.test(url.pathname) && url.search !== this.page.url.search)
    );
  }

  /** Directly under the product's name, with no picture, name or link of its own. */
  private isOwnBox(element: Element): boolean {
    const { shown, elements } = this.page;
    const below = this.heading ? shown.startOf(element) - shown.endOf(this.heading) : -1;
    const isOwn = (inner: Element): boolean =>
      !/^(?:img|h[2-6])$/.test(inner.name) && !(inner.name === "a" && this.leadsAway(inner));
    const small = element.last - element.first <= MOST_PARTS;
    return below >= 0 && below < 100 && small && elements.slice(element.first, element.last + 1).every(isOwn);
  }

  /** A small box with a linked picture or heading is an advertisement for the page that it links to. */
  private isCard(element: Element, names: string): boolean {
    const { shown, elements } = this.page;
    const length = shown.lengthOf(element);
    if (length < 8 || element.last - element.first > MOST_PARTS || (length > 400 && !CAROUSEL_NAME.test(names)))
      return false;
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

  /** One of several like boxes that each open with the name or picture of another page and go on to a number. */
  private isLinkedRow(element: Element): boolean {
    const { shown, elements } = this.page;
    const opensWithLink = (box: Element): boolean => {
      if (shown.lengthOf(box) < 15 || shown.lengthOf(box) > 200) return false;
      const link = elements
        .slice(box.first + 1, Math.min(box.last, box.first + 3) + 1)
        .find(({ name }) => name === "a");
      if (!link || shown.startOf(link) !== shown.startOf(box)) return false;
      const named = shown.lengthOf(link) > 12 || (link.last > link.first && elements[link.last]?.name === "img");
      return named && /\d/.test(shown.text.slice(shown.endOf(link), shown.endOf(box))) && this.leadsAway(link);
    };
    if (!opensWithLink(element)) return false;
    const previous = closest(elements[element.first - 1] ?? element, ({ parent }) => parent === element.parent, 8);
    return [previous, elements[element.last + 1]].some(
      (twin) =>
        twin?.parent === element.parent && twin.attributes.class === element.attributes.class && opensWithLink(twin),
    );
  }

  private isTitledAsOthers(element: Element): boolean {
    const { shown } = this.page;
    if (shown.lengthOf(element) < 25) return false;
    const [opening = ""] = shown.of(element, 70).split("\n");
    return opening.length < 60 && says(OTHER_PRODUCTS, opening);
  }
}
