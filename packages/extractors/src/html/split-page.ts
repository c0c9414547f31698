import { OverLimit, TOO_MANY_TAGS } from "./over-limit.ts";

export interface Script {
  /** The opening tag. */
  tag: string;
  text: string;
}

export interface SplitPage {
  html: string;
  /** From the start to the end of each comment, script, style and drawing, which are most of the page's bytes. */
  skipped: Map<number, number>;
  /** What lies between those. Joining the pieces would take longer than a site rule's whole reading. */
  markup: { start: number; text: string }[];
  scripts: Script[];
}

const MOST_SKIPPED = 100_000;
const OPENER = /<(?:!--|(script|style|svg)(?=[\s>/])[^<>]{0,2000}>?)/gi;

/** Native searches skip these parts many times faster than an HTML tokenizer walks through them. */
export function splitPage(html: string): SplitPage {
  const markup: SplitPage["markup"] = [];
  const skipped = new Map<number, number>();
  const scripts: Script[] = [];
  let from = 0;
  let drawingsClose = true;
  OPENER.lastIndex = 0;
  for (let opener = OPENER.exec(html); opener; opener = OPENER.exec(html)) {
    const name = opener[1]?.toLowerCase();
    const start = OPENER.lastIndex;
    if (name === "svg" && (!drawingsClose || opener[0].endsWith("/>"))) continue;
    const close = name ? findCloser(html, name, start) : html.indexOf("-->", start - 2);
    if (close < 0 && name === "svg") {
      drawingsClose = false;
      continue;
    }
    if (opener.index > from) markup.push({ start: from, text: html.slice(from, opener.index) });
    from = (close >= 0 && html.indexOf(">", close) + 1) || html.length;
    // A script that was cut off is left out: half a number is a wrong price.
    if (name === "script" && close > start) scripts.push({ tag: opener[0], text: html.slice(start, close) });
    if (skipped.set(opener.index, from).size > MOST_SKIPPED) throw new OverLimit(TOO_MANY_TAGS);
    OPENER.lastIndex = from;
  }
  markup.push({ start: from, text: html.slice(from) });
  return { html, skipped, markup, scripts };
}

export function findCloser(html: string, name: string, from: number): number {
  for (let at = html.indexOf("</", from); at >= 0; at = html.indexOf("</", at + 2)) {
    if (html.slice(at + 2, at + 2 + name.length).toLowerCase() === name) return at;
  }
  return -1;
}
