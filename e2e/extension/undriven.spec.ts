import { expect, ringAlarm, test } from "./fixtures.ts";
import { stock } from "./shops.ts";

// The extension then takes the browser for a user's own.
test.use({ switches: [["--disable-blink-features=AutomationControlled"], { scope: "test" }] });

test("the panel is closed to the shop and still takes a click, and a stopped background loses no alert @once", async ({
  app,
  admin,
  page,
  panel: __,
  options,
  context,
  paired: _,
}) => {
  const product = await stock(app, "ebay");
  const tools = await context.newCDPSession(page);

  await test.step("the shop's scripts see nothing of the panel", async () => {
    await page.goto(product.url);
    // The browser's own tools see into a closed root.
    async function watchButton() {
      const { nodes } = await tools.send("Accessibility.getFullAXTree");
      return nodes.find(({ role, name }) => role?.value === "button" && name?.value === "Watch")?.backendDOMNodeId;
    }
    await expect.poll(watchButton).toBeDefined();
    expect(await page.locator("[data-lowtide=panel]").evaluate(({ shadowRoot }) => shadowRoot)).toBeNull();
    await tools.send("DOM.focus", { backendNodeId: await watchButton() });
    await page.keyboard.press("Enter");
    await expect.poll(async () => (await admin.api.watches.list.query()).items).toMatchObject([{ targetMinor: 4860 }]);
  });

  await test.step("the background is stopped as it is about to notify", async () => {
    const [worker] = context.serviceWorkers();
    await worker.evaluate("void (chrome.notifications.create = (id) => new Promise(() => (globalThis.begun = id)))");
    product.drop();
    await admin.api.listings.check.mutate({ id: product.id });
    const alerts = async () => (await admin.api.alerts.list.query()).items;
    await expect.poll(alerts).toMatchObject([{ status: "sent" }]);
    const [{ id }] = await alerts();
    await ringAlarm(options);
    await expect.poll(() => worker.evaluate("globalThis.begun")).toBe(id);
    await options.evaluate("window.ended = []; chrome.notifications.onClosed.addListener((id) => ended.push(id))");
    await tools.send("ServiceWorker.enable");
    await tools.send("ServiceWorker.stopAllWorkers");
    await ringAlarm(options);
    // Notifications close by themselves.
    const shown = () =>
      options.evaluate("chrome.notifications.getAll().then((open) => [...Object.keys(open), ...ended])");
    await expect.poll(shown).toContain(id);
  });
});
