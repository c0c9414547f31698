export interface Script {
  /** The opening tag. */
  tag: string;
  text: string;
}

export interface SplitPage {
  /** The page without comments, scripts, styles and drawings, which are most of its bytes. */
  markup: string;
  scripts: Script[];
}

const OPENER = /<(?:!--|(script|style|svg)(?=[\s>/])[^<>]{0,2000}>?)/gi;

/** Native searches skip these parts many times faster than an HTML tokenizer walks through them. */
export function splitPage(html: string): SplitPage {
  const kept: string[] = [];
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
    kept.push(html.slice(from, opener.index));
    from = (close >= 0 && html.indexOf(">", close) + 1) || html.length;
    // A script that was cut off is left out: half a number is a wrong price.
    if (name === "script" && close > start) scripts.push({ tag: opener[0], text: html.slice(start, close) });
    OPENER.lastIndex = from;
  }
  // So is the text after the last tag.
  kept.push(html.slice(from, Math.max(from, html.lastIndexOf(">") + 1)));
  return { markup: kept.join(""), scripts };
}

export function findCloser(html: string, name: string, from: number): number {
  for (let at = html.indexOf("</", from); at >= 0; at = html.indexOf("</", at + 2)) {
    if (html.slice(at + 2, at + 2 + name.length).toLowerCase() === name) return at;
  }
  return -1;
}
