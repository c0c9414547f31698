const NAMES_A_PRODUCT = /https?:\/\/|\.\p{L}{2,}\/\S|\.\p{L}{2,}[\s:]+[\dA-Z]{10}\b/u;
const BEFORE_A_LINK = /[\s,;]+(?=https?:\/\/|www\.)/i;

/**
 * One entry for each product in pasted text. The server finds the link within an entry, or says what is wrong with it.
 * A shop app's share text has words around its link, and may name the app's own page on the same line.
 */
export function splitLinks(text: string): string[] {
  const entries = text
    .split(/[\r\n]+/)
    .filter((line) => NAMES_A_PRODUCT.test(line))
    .flatMap((line) => {
      const parts = line.trim().split(BEFORE_A_LINK);
      return parts.every((part) => !/\s/.test(part) && NAMES_A_PRODUCT.test(part)) ? parts : line.trim();
    });
  return entries.length > 1 ? [...new Set(entries)] : [text.trim()];
}
