import files from "./bundled-files.cjs";
import type { Rules } from "./rule-schema.ts";

/** A test checks these against the schema, so that reading a link needs no validator. */
export const BUNDLED_RULES = files as Rules;
