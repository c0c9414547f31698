import { andMore, headline, type MessageWords } from "./describe-message.ts";

export interface TextStyle {
  /** Whether the provider takes a body of this size. */
  fits(body: string): boolean;
  /** Makes text stay text in the provider's markup. */
  text?(text: string): string;
  /** Gives nothing where a link in the body cannot be followed. */
  link?(url: string): string;
}

const unchanged = (text: string): string => text;

/** The text under a message's title: as many alerts as fit, and how many more there are. */
export function fitText(words: MessageWords, { fits, text = unchanged, link = unchanged }: TextStyle): string {
  const block = (lines: string[], url: string): string => [...lines.map(text), link(url)].filter(Boolean).join("\n");
  if (words.type === "notice") return text(words.text);
  const [first] = words.shown;
  if (first && words.total === 1) {
    const facts = [first.facts.join(" ")];
    const linked = block(facts, first.url);
    return fits(linked) ? linked : text(facts.join(""));
  }
  const withRest = (blocks: string[]): string => {
    const rest = words.total - blocks.length;
    return (rest > 0 ? [...blocks, block([`${andMore(rest)}.`], words.url)] : blocks).join("\n\n");
  };
  const blocks: string[] = [];
  for (const item of words.shown) {
    const next = block([headline(item), item.facts.join(" ")], item.url);
    if (fits(withRest([...blocks, next]))) blocks.push(next);
  }
  return withRest(blocks);
}

/** The title and the body as one text, for a chat that has no place for a title. */
export function fitChatText(words: MessageWords, longest: number, style: Omit<TextStyle, "fits"> = {}): string {
  const title = `${(style.text ?? unchanged)(words.title)}\n`;
  return title + fitText(words, { ...style, fits: (body) => title.length + body.length <= longest });
}
