const SIZE = 10_000_000;
const PRODUCT = '<html lang="en-US"><h1>Kettle</h1><p class="price">$20.00</p><button>Add to cart</button>';

function fill(piece: string, size = SIZE): string {
  return piece.repeat(Math.floor(size / piece.length));
}

function jsonLd(text: string): string {
  return `<script type="application/ld+json">${text}</script>`;
}

/** Pages built to be slow, just under or over the reader's limits. */
export const HOSTILE_PAGES: Record<string, () => string> = {
  "10 MB of text": () => `${PRODUCT}<p>${fill("lorem ipsum ")}</p>`,
  "10 MB of script": () => `${PRODUCT}<script>${fill('var a = {"b": [1, 2]};')}</script>`,
  "10 MB of tags": () => PRODUCT + fill("<p>x</p>"),
  "10 MB of digits": () => `<h1>Kettle</h1><p>${fill("1")}</p>`,
  "10 MB of prices": () => `<h1>Kettle</h1><p>${fill("$1,234.56 ")}</p>`,
  "10 MB of spaces": () => `${PRODUCT}<p>a${fill(" ")}b</p>`,
  "10 MB of <": () => `${fill("<")}>`,
  "10 MB of entities": () => `${PRODUCT}<p>${fill("&amp;&#x20ac;")}</p>`,
  "10 MB of attributes": () => `<div ${fill('a="1" ')}>`,
  "10 MB in one attribute": () => `<h1>Kettle</h1><div id="buybox" class="${fill("price ")}">$5</div>`,
  "10 MB of scripts": () => fill(jsonLd('{"offer"')),
  "10 MB of comments": () => PRODUCT + fill("<!---->"),
  "unclosed drawings": () => fill("<svg>"),
  "unclosed openers": () => `${fill("<script <title <html ")}>`,
  "100,000 nested tags": () => `<div id="buybox">${"<div>".repeat(100_000)}${PRODUCT}`,
  "stray closing tags": () => `<div id="buybox">${"<div>".repeat(500)}${fill("</b>")}`,
  "stray closing tags under the limit": () => "<div>".repeat(500) + "</big>".repeat(140_000),
  "repeated regions": () => fill('<div id="buybox">$5</div>'),
  "deep prices": () =>
    `<h1>Kettle</h1>${"<div>".repeat(490)}${fill('<b class="price">$5</b><button>Buy</button>', 1e6)}`,
  "many links": () => `<h1>Kettle</h1>${fill(`<div><i>$5.00 each</i>${'<a href="/x"></a>'.repeat(70)}</div>`, 1e6)}`,
  "struck classes": () => `${PRODUCT}<style>${fill(`${".a,".repeat(150)}.b{text-decoration:line-through}`)}</style>`,
  "many tables": () => PRODUCT + fill("<table><tr><th>Was<th>Now<tr><td>$6.00<td>$5.00</table>", 5e5),
  "nested JSON": () => jsonLd(`{"offers":${"[".repeat(1_000_000)}`) + jsonLd(`{"offers":${"[".repeat(25_000)}`),
  "broken JSON": () => fill(jsonLd(`{"offers":[${fill('{"a":"b" c",},', 50_000)}]}`)),
  "many offers": () =>
    jsonLd(`{"@type":"Product","offers":[${Array.from({ length: 50_000 }, (_, price) => `{"price":${price}}`)}]}`),
};

const SPLINTERS = ["<", ">", '"', "<!--", "<script>", "</div>", "<div>", "&", "\0", "{", "]", "$9", "\ud800", "<svg>"];

/** Cuts, repeats and splinters parts of a page. The same seed gives the same page. */
export function mutate(html: string, seed: number): string {
  let state = seed + 1;
  const below = (limit: number): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  let page = html;
  for (let edits = 1 + below(20); edits > 0; edits--) {
    const start = below(page.length);
    const end = start + below(page.length / 20);
    const middle = [
      () => "",
      () => page.slice(start, end).repeat(2),
      () => SPLINTERS[below(SPLINTERS.length)] + page.slice(start, end),
    ];
    page = page.slice(0, start) + middle[below(3)]?.() + page.slice(end);
  }
  return page;
}
