export * from "./links/index.ts";
export * from "./price-pick.ts";
export * from "./read-page.ts";
export * from "./reading.ts";
export { ENGINE_VERSION, siteRuleSchema } from "./rules/rule-schema.ts";
