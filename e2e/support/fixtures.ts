import { test as base, expect, type Page } from "@playwright/test";
import { seriousViolations } from "./accessibility.ts";
import { type Account, type App, browserCookie, startApp } from "./app.ts";

export { expect };

interface Fixtures {
  /** Settings for the server, through `test.use`. */
  environment: Record<string, string>;
  app: App;
  /** The first account, an admin. The browser is signed in as it. */
  admin: Account;
  /** Any console error fails the test, but for those that it names here: a browser logs each refused request. */
  expectedErrors: RegExp[];
  /** Checks the screen as it stands. With LOWTIDE_SCREENSHOTS set to a folder, also saves it there, light and dark. */
  look(name: string): Promise<void>;
}

export const REFUSED = /the server responded with a status of 4\d\d/;

async function checkScreen(page: Page, name: string): Promise<void> {
  await expect(page.locator(".mantine-Skeleton-root")).toHaveCount(0);
  // A colour that is still fading would be judged for its contrast.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(({ effect, playState }) => playState !== "running" || effect?.getTiming().iterations !== 1),
  );
  expect.soft(await seriousViolations(page), `axe on ${name}`).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `${name} must not scroll sideways`).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}

export const test = base.extend<Fixtures>({
  environment: [{}, { option: true }],
  app: async ({ environment }, use) => {
    await using app = await startApp(environment);
    await use(app);
  },
  baseURL: ({ app }, use) => use(app.url),
  admin: async ({ app, context }, use) => {
    const admin = await app.setUp("admin@example.org");
    await context.addCookies([browserCookie(app, admin)]);
    await use(admin);
  },
  expectedErrors: [
    async ({ page }, use) => {
      const [errors, expected]: [string[], RegExp[]] = [[], []];
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
      await use(expected);
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
  look: ({ page, colorScheme }, use, { project }) =>
    use(async (name) => {
      const folder = process.env.LOWTIDE_SCREENSHOTS;
      for (const scheme of folder
        ? ([colorScheme === "dark" ? "light" : "dark", colorScheme] as const)
        : [colorScheme]) {
        await page.emulateMedia({ colorScheme: scheme });
        await expect(page.locator("html")).toHaveAttribute("data-mantine-color-scheme", scheme ?? "");
        await checkScreen(page, name);
        if (folder) await page.screenshot({ path: `${folder}/${name}-${project.name}-${scheme}.png`, fullPage: true });
      }
    }),
});
