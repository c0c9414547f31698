import { decodeHTML } from "entities/decode";
import type { Element } from "./tree.ts";

/** Stands between whole units and cents that the page tells apart by type size alone. */
export const IMPLIED_POINT = "⎖";

const INLINE = new Set(
  "a abbr b bdi bdo big data del em font i ins label mark s small span strike strong sub sup u".split(" "),
);
const NEVER_SHOWN = new Set(["title", "template", "noscript", "textarea", "iframe", "datalist", "rt"]);
const WHOLE_UNITS = /^[^\d]{0,12}\d{1,3}(?:[ .,']?\d{3}){0,3} ?[^\d\s.,%]{0,3}$/;
const CENTS = /^\d\d(?: ?[^\d\s%)]{1,3})?$/;
const SPLIT_PRICE = /^(?:[$€£]\t[\d,.]+\t\d\d|[\d. ]+\t\d\d\t(?:€|zł|lei|kr))$/;
const DIGIT_BY_DIGIT = /^[$€£](?:\t\d){2,}$/;
const CENTS_NAME = /cent(?!er|r)|decimal|fraction|penn|sup|minor|small|coins|kop/i;
const LONGEST = 1_000_000;

/**
 * The text that a reader of the page sees. A tab parts inline elements and a line feed parts blocks, so that numbers
 * in neighbouring elements never run together, while the pieces of one price are joined.
 */
export class ShownText {
  readonly text: string;
  private readonly pieces: string[] = [];
  private readonly starts: number[] = [];
  private readonly owners: Element[] = [];
  private readonly spans: Int32Array;
  private readonly root: Element;
  private length = 0;
  private gap = "";
  private previous = "";

  constructor(root: Element) {
    this.root = root;
    this.spans = new Int32Array((root.last - root.first + 1) * 2);
    this.visit(root);
    this.text = this.pieces.join("");
  }

  /** The element whose own text holds this position. */
  ownerAt(position: number): Element {
    let low = 0;
    for (let high = this.starts.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if ((this.starts[middle] ?? 0) <= position) low = middle;
      else high = middle - 1;
    }
    return this.owners[low] ?? this.root;
  }

  startOf(element: Element): number {
    return this.spans[(element.first - this.root.first) * 2] ?? 0;
  }

  endOf(element: Element): number {
    return this.spans[(element.first - this.root.first) * 2 + 1] ?? 0;
  }

  lengthOf(element: Element): number {
    return this.endOf(element) - this.startOf(element);
  }

  of(element: Element, longest = 500): string {
    const start = this.startOf(element);
    return this.text.slice(start, Math.min(this.endOf(element), start + longest)).trim();
  }

  private visit(element: Element): void {
    const slot = (element.first - this.root.first) * 2;
    const edge = INLINE.has(element.name) ? "\t" : "\n";
    this.spans[slot] = this.length;
    if (this.gap !== "\n") this.gap = edge;
    if ((element === this.root || !NEVER_SHOWN.has(element.name)) && this.length < LONGEST) {
      for (const child of element.children) {
        if (typeof child === "string") this.add(child, element);
        else this.visit(child);
      }
    }
    if (this.gap !== "\n") this.gap = edge;
    this.spans[slot + 1] = this.length;
  }

  private add(raw: string, owner: Element): void {
    const trimmed = raw.trim();
    const piece = trimmed && this.length < LONGEST && tidyText(trimmed.slice(0, LONGEST));
    if (!piece) return;
    const joint = this.length === 0 ? "" : this.joint(piece, owner);
    this.pieces.push(joint, piece);
    this.starts.push(this.length + joint.length);
    this.owners.push(owner);
    this.length += joint.length + piece.length;
    this.previous = joint === "" || joint === IMPLIED_POINT ? (this.previous + joint + piece).slice(-40) : piece;
    this.gap = "";
  }

  private joint(piece: string, owner: Element): string {
    const { previous, gap } = this;
    if (piece.length > 24 || previous.length > 30 || !/^[\d.,]/.test(piece)) return gap;
    const before = this.owners[this.owners.length - 1];
    if (!before || owner.first - before.first > 4) return gap;
    if (/\d$/.test(previous) && /^[.,] ?(?:\d{1,3}(?!\d)|[-–]|$)/.test(piece)) return "";
    if (/\d ?[.,]$/.test(previous) && /^\d{2,3}(?!\d)/.test(piece)) return "";
    if (piece.length === 1 && /\d$/.test(previous) && DIGIT_BY_DIGIT.test(textsOf(owner.parent).join("\t"))) return "";
    if (!CENTS.test(piece) || !WHOLE_UNITS.test(previous)) return gap;
    const small = /^(?:sup|sub|small)$/.test(owner.name) || CENTS_NAME.test(owner.attributes.class ?? "");
    const alone = owner.parent && this.length - this.startOf(owner.parent) <= previous.length + 5;
    const inPrice = alone && /price|pre[ci][ieo]|pri[xjs]|cena/i.test(owner.parent?.attributes.class ?? "");
    // A box of just whole units, two digits and a mark is a price whatever its classes.
    const bare = alone && SPLIT_PRICE.test(textsOf(owner.parent).join("\t"));
    return small || bare || (inPrice && /\d$/.test(previous) && owner.name !== before.name) ? IMPLIED_POINT : gap;
  }
}

/** The texts of a box's few children, which hold nothing else. */
function textsOf(box: Element | null): string[] {
  if (!box || box.last - box.first > 4) return [];
  const texts = box.children.slice(0, 8).flatMap((child) => (typeof child === "string" ? child : child.children[0]));
  return texts.flatMap((text) => (typeof text === "string" && tidyText(text.slice(0, 200))) || []);
}

/** Decodes character references, and drops direction marks and runs of white space. */
export function tidyText(raw: string): string {
  const text = raw.includes("&") ? decodeHTML(raw) : raw;
  if (!/[^ -~¡-¬®-ӿ]| {2}/.test(text)) return text.trim();
  return text
    .replace(/[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .replace(/[٠-٬۰-۹０-９，．￥＄￡￦]/g, plainCharacter)
    .trim();
}

function plainCharacter(character: string): string {
  const code = character.charCodeAt(0);
  if (code > 0xff00) return character.normalize("NFKC");
  return "0123456789%.,".charAt(code & 0xf);
}

/** On one line, for people. */
export function oneLine(text: string): string {
  return text.replaceAll(IMPLIED_POINT, ".").replace(/\s+/g, " ").trim();
}
