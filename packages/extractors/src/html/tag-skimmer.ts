import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import { findCloser } from "./split-page.ts";

const ATTRIBUTE = /([^\s/=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;
const TEXT_ONLY = /^(?:title|textarea)$/i;
const MOST_ATTRIBUTES = 200;

/** What the tokenizer and the tree that it feeds tell each other. */
export interface Skim {
  skipped: Map<number, number>;
  position: number;
  stopped: boolean;
  /** The attributes of the tag just opened, as written. */
  attributes: string;
  onTag(closing: boolean): void;
}

export interface SkimOptions {
  skim?: Skim;
  decodeEntities?: boolean;
}

/**
 * A tokenizer for htmlparser2 that jumps over attributes. They are most of a shop's markup, and few are ever read.
 * It takes the page in one piece, and drops text after the last tag: half a number is a wrong price.
 */
export class TagSkimmer extends Tokenizer {
  private readonly skim: Skim | undefined;
  private readonly parser: TokenizerCallbacks;

  constructor(options: SkimOptions, parser: TokenizerCallbacks) {
    super(options, parser);
    this.skim = options.skim;
    this.parser = parser;
  }

  override write(markup: string): void {
    const { skim, parser } = this;
    if (!skim) return;
    for (let at = markup.indexOf("<", skim.position); at >= 0 && !skim.stopped;) {
      const closing = markup[at + 1] === "/";
      const resume = closing ? undefined : skim.skipped.get(at);
      if (resume !== undefined) {
        if (at > skim.position) parser.ontext(skim.position, at);
        skim.position = resume;
        at = markup.indexOf("<", resume);
        continue;
      }
      const nameStart = at + (closing ? 2 : 1);
      const named = isLetter(markup.charCodeAt(nameStart));
      skim.onTag(closing);
      if (!named && !closing && markup[nameStart] !== "!" && markup[nameStart] !== "?") {
        at = markup.indexOf("<", nameStart);
        continue;
      }
      const nameEnd = endOfName(markup, nameStart);
      const end = named ? endOfTag(markup, nameEnd) : markup.indexOf(">", nameStart);
      if (end < 0) break;
      if (at > skim.position) parser.ontext(skim.position, at);
      skim.position = end + 1;
      if (named && closing) parser.onclosetag(nameStart, nameEnd);
      else if (named) {
        skim.attributes = markup.slice(nameEnd, end);
        parser.onopentagname(nameStart, nameEnd);
        if (markup[end - 1] === "/") parser.onselfclosingtag(end);
        else parser.onopentagend(end);
      }
      const name =
        named && !closing && (markup.charCodeAt(nameStart) | 32) === 116 ? markup.slice(nameStart, nameEnd) : "";
      at = name && TEXT_ONLY.test(name) ? findCloser(markup, name.toLowerCase(), end) : markup.indexOf("<", end);
    }
  }

  override end(): void {
    this.parser.onend();
  }
}

function isLetter(code: number): boolean {
  return (code | 32) >= 97 && (code | 32) <= 122;
}

function endOfName(markup: string, start: number): number {
  let at = start;
  for (let code = markup.charCodeAt(at); code > 32 && code !== 47 && code !== 62; code = markup.charCodeAt(at)) at++;
  return at;
}

/** The first `>` outside a quoted value, or -1. */
function endOfTag(markup: string, start: number): number {
  let afterEquals = false;
  for (let at = start; at < markup.length; at++) {
    const code = markup.charCodeAt(at);
    if (code === 62) return at;
    if (afterEquals && (code === 34 || code === 39)) at = markup.indexOf(code === 34 ? '"' : "'", at + 1);
    if (at < 0) break;
    if (code > 32) afterEquals = code === 61;
  }
  return -1;
}

export function parseAttributes(source: string): Record<string, string> {
  const attributes: Record<string, string> = {};
  ATTRIBUTE.lastIndex = 0;
  for (let count = 0, match = ATTRIBUTE.exec(source); match && count < MOST_ATTRIBUTES; count++) {
    attributes[match[1]?.toLowerCase() ?? ""] ??= match[2] ?? match[3] ?? match[4] ?? "";
    match = ATTRIBUTE.exec(source);
  }
  return attributes;
}
