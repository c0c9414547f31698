import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { BLOCK_PAGE } from "../../../../e2e/fixture-shop/pages.ts";
import { createBrowserPool, findBrowser } from "../../src/sources/rendering/browser-pool.ts";
import { priceOf, sourceBench } from "./source-bench.ts";

const withBrowser = () => sourceBench({ LOWTIDE_BROWSER: "" });
const pageWith = (script, price = "") => `<!doctype html><title>Kettle</title><main><h1>Kettle</h1>
<p class="price">${price}</p><button>Add to cart</button></main>
<script>const show = (text) => { document.querySelector(".price").textContent = text };${script}</script>`;

test("a price that a script writes is read by rendering, and only such a page is rendered", async () => {
  const { shop, check, asked } = await withBrowser();
  const url = shop.set("kettle", { layout: "script", price: "299.00" });
  const result = await check(url);
  expect([priceOf(result), result.source, result.calls]).toEqual([299, "rendered-page", 2]);
  expect(shop.requests.at(-1).headers["user-agent"]).toContain("Agent/Lowtide");
  expect(asked()).toEqual(["/products/kettle", "/prices/kettle"]);
  expect(await check(shop.set("kettle", { layout: "default" }))).toMatchObject({ source: "page", hints: {} });

  shop.serve("/placeholder", pageWith(`show("$12.00")`, "$0.00"));
  expect(priceOf(await check(`${shop.origin}/placeholder`))).toBe(12);
});

test("with no browser, the failure says that one is needed", async () => {
  const { shop, check } = await sourceBench();
  const result = await check(shop.set("kettle", { layout: "script" }));
  expect(result).toMatchObject({ reason: "unreadable", detail: expect.stringContaining("no browser") });
  await expect(sourceBench({ LOWTIDE_BROWSER: "no-such-browser" })).rejects.toThrow("LOWTIDE_BROWSER");
});

test("nothing that a page does reaches a private address", async () => {
  const contacts = [];
  const tcp = createServer((socket) => contacts.push("tcp") && socket.destroy()).listen(0, "127.0.0.1");
  const udp = createSocket("udp4", () => contacts.push("udp")).bind(0, "127.0.0.1");
  await Promise.all([once(tcp, "listening"), once(udp, "listening")]);
  onTestFinished(() => void [tcp.close(), udp.close()]);
  const [host, udpHost] = [tcp, udp].map((server) => `127.0.0.1:${server.address().port}`);
  const { shop, check } = await withBrowser();
  const script = { headers: { "content-type": "text/javascript" } };
  const attempts = `const attempts = [
    fetch("http://${host}/"), fetch("/hop"), fetch("http://${host.replace("127.0.0.1", "localhost")}/"),
    new Promise((done) => { new WebSocket("ws://${host}/").onerror = done }),
    (async () => new WebTransport("https://${udpHost}/").ready)(),
  ];`;
  shop.serve("/hop", { failure: { redirect: `http://${host}/` } });
  shop.serve("/worker.js", { ...script, body: `${attempts} Promise.allSettled(attempts).then(() => postMessage(1))` });
  shop.serve(
    "/kettle",
    `${pageWith(`${attempts}
    navigator.sendBeacon("http://${host}/", "x");
    open("http://${host}/");
    const peer = new RTCPeerConnection({ iceServers: [
      { urls: "stun:${udpHost}" }, { urls: "turn:${host}?transport=tcp", username: "a", credential: "b" }] });
    peer.createDataChannel("x");
    peer.setLocalDescription();
    attempts.push(
      new Promise((done) => { peer.onicecandidate = ({ candidate }) => candidate || done() }),
      new Promise((done) => { new Worker("/worker.js").onmessage = done }),
    );
    const keepLoading = setInterval(() => fetch("/tick"), 200);
    Promise.allSettled(attempts).then(() => { clearInterval(keepLoading); show("$42.00") });`)}
    <link rel="preconnect" href="http://${host}"><link rel="prefetch" href="http://${host}/">
    <script type="speculationrules">{"prefetch":[{"urls":["http://${host}/"]}]}</script>
    <iframe src="http://${host}/"></iframe><img src="http://${host}/">`,
  );
  const result = await check(`${shop.origin}/kettle`);
  expect(contacts).toEqual([]);
  expect(priceOf(result)).toBe(42);
});

test("a block page is not rendered, and a page's own requests obey robots.txt and 429", async () => {
  const { shop, check, asked } = await withBrowser();
  shop.setRobots("User-agent: *\nDisallow: /private");
  shop.serve("/wall", `${BLOCK_PAGE}<script>fetch("/solve")</script>`);
  expect(await check(`${shop.origin}/wall`)).toMatchObject({ reason: "blocked" });
  expect(asked()).toEqual(["/wall"]);

  shop.serve("/busy", { failure: { status: 429, retryAfter: "9" } });
  shop.serve("/kettle", pageWith(`fetch("/private").catch(() => fetch("/busy")).then(() => fetch("/more"))`));
  expect(await check(`${shop.origin}/kettle`)).toMatchObject({ reason: "throttled", retryAfterMs: 9000 });
  expect(asked()).toEqual(["/kettle", "/busy"]);
});

test("a page that scripts turn into another product's gives no price, and is not rendered again soon", async () => {
  const { shop, check, asked } = await withBrowser();
  shop.serve("/kettle", pageWith(`fetch("/ping"); history.replaceState(null, "", "/toaster"); show("$5.00")`));
  expect(await check(`${shop.origin}/kettle`)).toMatchObject({ outcome: "failed" });
  expect(asked()).toEqual(["/kettle", "/ping"]);
  expect(await check(`${shop.origin}/kettle`)).toMatchObject({ outcome: "failed" });
  expect(asked()).toEqual(["/kettle"]);
});

test("the pool runs two pages at once, ends one that never finishes, and closes when idle", async () => {
  const pool = createBrowserPool(findBrowser(undefined), { idleMs: 1, pageMs: 1500 });
  onTestFinished(() => pool.close());
  const browsers = new Set();
  const open = [];
  const spin = async (profile) => {
    browsers.add(profile.browser());
    open.push(profile.browser().contexts().length);
    await (await profile.newPage()).evaluate("while (true);");
  };
  const ends = await Promise.allSettled([spin, spin, () => new Promise(() => {})].map(pool.use));
  expect(ends.map(({ status }) => status)).toEqual(["rejected", "rejected", "rejected"]);
  expect([browsers.size, Math.max(...open) <= 2]).toEqual([1, true]);
  await expect.poll(() => [...browsers][0].isConnected()).toBe(false);
});
