export * from "./bundle-format.ts";
export * from "./catalogue.ts";
export * from "./judge-bundle.ts";
