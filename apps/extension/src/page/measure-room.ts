import type { Box, Obstacle, Room } from "./best-spot.ts";

const MARGIN = 8;
const [ABOVE, BELOW] = [320, 900];
const PRICE_WEIGHT = 5000;
const BUYING = /cart|basket|\bbag\b|buy|\batc\b|\bbin|bid\b|checkout/i;
const CONTROLS = "button, input, select, textarea, [role=button]";
const SEEN = { opacityProperty: true, visibilityProperty: true };

/** A rule lists its anchors best first, and a query for the whole list would give the page's first. */
export function findAnchor(selectors: string | null): Element | undefined {
  return (selectors?.split(/,(?![^([]*[)\]])/) ?? [])
    .flatMap((selector) => [...document.querySelectorAll(selector)])
    .find((element) => element.textContent.trim() && element.getBoundingClientRect().height > 0);
}

/** What is around the price, in the coordinates of the document. */
export function measureRoom(anchor: Element): Room {
  const [scrolledX, scrolledY] = [scrollX, scrollY];
  const boxOf = ({ left, top, width, height }: DOMRect): Box => ({
    left: left + scrolledX,
    top: top + scrolledY,
    width,
    height,
  });
  const range = document.createRange();
  const price = boxOf(anchor.getBoundingClientRect());
  const top = Math.max(MARGIN, price.top - ABOVE);
  const bounds = { left: MARGIN, top, width: document.documentElement.clientWidth - 2 * MARGIN, height: ABOVE + BELOW };
  const isNear = (box: Box): boolean => box.top < top + bounds.height && box.top + box.height > top;
  const obstacles: Obstacle[] = [];
  const note = (rectangle: DOMRect, weight: number): void => {
    const box = boxOf(rectangle);
    if (box.width > 1 && box.height > 1 && isNear(box)) obstacles.push({ ...box, weight });
  };

  // Whole branches that are hidden or far away are skipped, which is most of a shop's page.
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, (node) => {
    if (!(node instanceof Element)) return node.nodeValue?.trim() ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_REJECT;
    const box = boxOf(node.getBoundingClientRect());
    const isGone = box.height > 0 ? !isNear(box) : box.width === 0 && getComputedStyle(node).display === "none";
    return isGone ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT;
  });
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Element) {
      const weight = weightOf(node);
      if (weight > 0) note(node.getBoundingClientRect(), weight);
    } else if (node.parentElement?.checkVisibility(SEEN)) {
      range.selectNode(node);
      const rectangle = range.getBoundingClientRect();
      const weight = node.parentElement.closest("h1") ? 150 : (rectangle.width * rectangle.height) / 2000;
      note(rectangle, anchor.contains(node) ? PRICE_WEIGHT : weight);
    }
  }
  return { price, bounds, obstacles: obstacles.sort((one, other) => other.weight - one.weight) };
}

function weightOf(element: Element): number {
  const isControl = element.matches(CONTROLS);
  if (!isControl && !element.matches("a, img, video")) return 0;
  // A shop's real button is often a transparent one over a drawn one, so opacity says nothing here.
  if (!element.checkVisibility({ visibilityProperty: true })) return 0;
  const { width, height } = element.getBoundingClientRect();
  if (height > 120 || element.matches("img, video")) return (width * height) / 2500;
  const name = `${element.id} ${element.getAttribute("name")} ${element.textContent.slice(0, 40)}`;
  return BUYING.test(name) ? 1000 : isControl ? 20 : 2;
}
