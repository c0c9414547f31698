import { escape as escapeMarkup } from "html-escaper";

/** HTML or XML that is safe to send. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Part = string | Markup | Part[] | undefined | false;

/** A template in which every string is escaped, so text cannot become markup by an oversight. */
export function markup(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(String.raw({ raw: literals }, ...parts.map(render)));
}

function render(part: Part): string {
  if (Array.isArray(part)) return part.map(render).join("");
  return part instanceof Markup ? part.source : escapeMarkup(part || "");
}
