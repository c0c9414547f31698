// It needs a browser, so it lives with the browser tests.
export { run } from "../../../e2e/extension/measure-panel.ts";
