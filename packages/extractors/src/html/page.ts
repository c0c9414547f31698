import { ShownText, tidyText } from "./shown-text.ts";
import { type Script, splitPage } from "./split-page.ts";
import { attribute, type Element, Tree } from "./tree.ts";

/** A page whose parts are parsed when first asked for. */
export class Page {
  readonly url: URL;
  readonly markup: string;
  readonly scripts: Script[];
  private parsed?: Element[];
  private rendered?: ShownText;
  private metas?: Map<string, string>;

  constructor(html: string, url: URL) {
    this.url = url;
    ({ markup: this.markup, scripts: this.scripts } = splitPage(html));
  }

  /** In page order. The first is a root that holds all the others. */
  get elements(): Element[] {
    this.parsed ??= new Tree().parseAll(this.markup).elements;
    return this.parsed;
  }

  get shown(): ShownText {
    this.rendered ??= new ShownText(this.elements[0] as Element);
    return this.rendered;
  }

  get title(): string {
    return tidyText(/<title[^<>]{0,200}>([^<]{0,500})/i.exec(this.markup)?.[1] ?? "");
  }

  get language(): string {
    return /<html\s[^<>]{0,1000}?\blang=["']?([\w-]{2,12})/i.exec(this.markup.slice(0, 5000))?.[1] ?? "";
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
