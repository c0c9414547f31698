/** Thrown when a page or a rule passes a limit. `readPage` turns it into a refusal. */
export class OverLimit extends Error {}

export const TOO_MANY_TAGS = "The page has too many tags to be a product page.";
