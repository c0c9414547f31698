import { existsSync } from "node:fs";
import { defineConfig } from "@playwright/test";
import { LIGHT_LAUNCH_OPTIONS } from "./support/browser.ts";

export default defineConfig({
  testMatch: "*.spec.ts",
  testIgnore: existsSync(new URL("../../shared/corpus", import.meta.url)) ? [] : "*.corpus.spec.ts",
  fullyParallel: true,
  // One more than the cores: a test spends part of its time waiting for a screen to ask for news.
  workers: 3,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  // Node runs the workspace's TypeScript itself.
  build: { external: ["**/apps/**", "**/packages/**", "**/fixture-shop/**"] },
  use: {
    launchOptions: LIGHT_LAUNCH_OPTIONS,
    locale: "en-US",
    timezoneId: "Europe/Berlin",
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: "reduce" },
  },
  // Each size takes one colour scheme, so that axe sees both.
  projects: [
    { name: "desktop", use: { viewport: { width: 1280, height: 800 }, colorScheme: "light" } },
    {
      name: "phone",
      grepInvert: /@once/,
      use: { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true, colorScheme: "dark" },
    },
  ],
});
