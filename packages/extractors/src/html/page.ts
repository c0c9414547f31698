import { ShownText, tidyText } from "./shown-text.ts";
import { type Script, type SplitPage, splitPage } from "./split-page.ts";
import { attribute, type Element, Tree } from "./tree.ts";

/** A page whose parts are parsed when first asked for. */
export class Page {
  readonly url: URL;
  readonly split: SplitPage;
  readonly scripts: Script[];
  private parsed?: Element[];
  private rendered?: ShownText;
  private metas?: Map<string, string>;

  constructor(html: string, url: URL) {
    this.url = url;
    this.split = splitPage(html);
    this.scripts = this.split.scripts;
  }

  /** In page order. The first is a root that holds all the others. */
  get elements(): Element[] {
    this.parsed ??= new Tree().parseAll(this.split).elements;
    return this.parsed;
  }

  get shown(): ShownText {
    this.rendered ??= new ShownText(this.elements[0] as Element);
    return this.rendered;
  }

  get title(): string {
    return tidyText(this.search(/<title[^<>]{0,200}>([^<]{0,500})/i)?.[1] ?? "");
  }

  get language(): string {
    return (
      /<html\s[^<>]{0,1000}?\blang=["']?([\w-]{2,12})/i.exec(
        this.split.markup.find(({ text }) => /<html\s/i.test(text))?.text.slice(0, 5000) ?? "",
      )?.[1] ?? ""
    );
  }

  /** The first match outside scripts, styles and comments. */
  search(pattern: RegExp): RegExpExecArray | null {
    return pattern.exec(this.split.markup.find(({ text }) => pattern.test(text))?.text ?? "");
  }

  /** The first of these meta tags that has content. `canonical` gives the canonical link. */
  meta(...names: string[]): string | undefined {
    const metas = this.metas ?? readMetas(this.elements);
    this.metas = metas;
    return names.map((name) => metas.get(name)).find(Boolean);
  }

  /** An http(s) address from the page, made absolute. */
  resolve(link: string | null | undefined): URL | null {
    const url = link && link.length <= 2048 && URL.canParse(link, this.url.href) ? new URL(link, this.url) : null;
    return url && /^https?:$/.test(url.protocol) ? url : null;
  }
}

function readMetas(elements: Element[]): Map<string, string> {
  const metas = new Map<string, string>();
  for (const element of elements) {
    if (element.name !== "meta" && element.name !== "link") continue;
    const { property, name, rel } = element.attributes;
    const key = (property ?? name ?? rel)?.toLowerCase();
    if (!key || metas.get(key)) continue;
    metas.set(key, (attribute(element, "content") ?? attribute(element, "href") ?? "").trim());
  }
  return metas;
}
