export * from "./channel-names.ts";
export * from "./durations.ts";
export * from "./is-met.ts";
export * from "./listing-id.ts";
export * from "./money.ts";
export * from "./typed-amount.ts";
export * from "./words.ts";
