import type { Page } from "../html/page.ts";
import { oneLine } from "../html/shown-text.ts";
import { struckClasses } from "../html/struck-classes.ts";
import { attribute, closest, contains, type Element } from "../html/tree.ts";
import { BUY, says } from "../text/phrases.ts";
import { Cards } from "./cards.ts";
import { findHeading } from "./heading.ts";

/** The part of the page that an element is in. Only `main` can speak for the product. */
export type Zone = "main" | "hidden" | "frame" | "other-product";

const HIDING_CLASS =
  /(?:^|\s)(?:(?:is-|u-|js-|tw-|uk-)?hidden|(?:ng-)?hide|d-none|[iu]nvisible|no-display|display-?none)(?:\s|$)/;
const SHOWN_WHEN_WIDE = /(?:^|\s)(?:d-(?:sm|md|lg|xl)-(?!none)|(?:sm|md|lg|xl):(?:block|flex|grid|inline))/;
const FRAME_NAME =
  /mini.?(?:cart|basket|bag)|cart.?(?:drawer|preview|summary|total|dropdown|content)|(?:^| )(?:site|page|main|global) (?:header|footer|nav)|mega.?menu|block wishlist|breadcrumb|cookie|newsletter|announcement|(?:^| )(?:modal|popup|reviews|comments)(?: |$)/;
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
  private readonly cards: Cards;
  private found?: { element: Element; label: string }[];
  private buy?: Element[];
  private struck?: Set<string>;

  constructor(page: Page) {
    this.page = page;
    this.heading = findHeading(page);
    this.cards = new Cards(page, this.heading);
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

  isStruckOut(element: Element): boolean {
    this.struck ??= struckClasses(this.page.split.html);
    const strikes = ({ name, attributes }: Element): boolean =>
      /^(?:del|s|strike)$/.test(name) ||
      /line-through/.test(attributes.style ?? "") ||
      (attributes.class ?? "").split(" ", 20).some((word) => this.struck?.has(word));
    return closest(element, strikes, 4) !== null;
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
    if (name === "a" && this.cards.leadsAway(element)) return "other-product";
    const names = namesOf(element);
    if (FRAME_NAME.test(names)) return "frame";
    return this.cards.isAboutOthers(element, names) ? "other-product" : "main";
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
