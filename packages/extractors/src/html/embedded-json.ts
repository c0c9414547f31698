import { jsonrepair } from "jsonrepair";

// Where an object, an array of them, or a string that holds either, starts in a script.
const JSON_START = /\{\s*"|\[\s*\{\s*"|"\[?\{ ?\\"/g;
// Stray quotes are mostly in these fields, which no price needs.
const PROSE = /"(?:description|reviewBody)" *: *".{0,8000}?"(?= *(?:, *"[\w@]+" *:|\}))/g;
// A formatted amount that the template left unquoted: 1,299.00 or 40,50.
const BARE_PRICE = /([pP]rice" ?: {0,3})(\d[\d.]{0,12},\d[\d.,]{0,12}\d)/g;
const LONGEST_REPAIR = 60_000;

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads what templates commonly break: raw line ends, stray commas and quotes, comments, wrappers. */
export function repairJson(text: string): unknown {
  const unwrapped = text.replace(/<!\[CDATA\[|\]\]>|<!--|-->/g, "").replace(/[\n\r\t]/g, " ");
  const end = Math.max(unwrapped.lastIndexOf("}"), unwrapped.lastIndexOf("]")) + 1;
  const body = unwrapped.slice(Math.max(0, unwrapped.search(/[{[]/)), end);
  const plain = `[${body.startsWith("{&quot;") ? body.replaceAll("&quot;", '"') : body}]`;
  try {
    return (
      parseJson(plain) ??
      (plain.length > LONGEST_REPAIR
        ? undefined
        : JSON.parse(jsonrepair(plain.replace(PROSE, '"":""').replace(BARE_PRICE, '$1"$2"'))))
    );
  } catch {
    return undefined;
  }
}

/** The JSON values in a script that hold the marker, also those written inside a string. */
export function jsonHolding(script: string, marker: string): unknown[] {
  const values: unknown[] = [];
  const lastMarker = script.lastIndexOf(marker);
  const whole = lastMarker >= 0 && /^\s*[{[]/.test(script) ? parseJson(script) : undefined;
  if (whole !== undefined) return [whole];
  JSON_START.lastIndex = 0;
  for (let start = JSON_START.exec(script), tries = 0; start && start.index <= lastMarker && tries < 20;) {
    const text = script.slice(start.index, endOfValue(script, start.index));
    if (text.includes(marker)) {
      const value = parseJson(text);
      values.push(typeof value === "string" ? parseJson(value) : value);
      tries++;
    }
    JSON_START.lastIndex = start.index + text.length;
    start = JSON_START.exec(script);
  }
  return values;
}

/** The JSON object, array or string that directly follows the marker, as in `marker = {…}` or `"marker": "…"`. */
export function jsonAfter(text: string, marker: string): unknown {
  const at = text.indexOf(marker);
  if (at < 0) return undefined;
  const from = at + marker.length;
  const lead = /^["']?\s*[:=(]\s*(?=["{[])/.exec(text.slice(from, from + 40));
  return lead ? parseJson(text.slice(from + lead[0].length, endOfValue(text, from + lead[0].length))) : undefined;
}

function endOfValue(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === "\\" ? 1 : 0;
    else if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth--;
    if (depth === 0 && !inString) return at + 1;
  }
  return text.length;
}
