// `npm run demo`: Lowtide in a scratch folder, beside a shop whose prices move. The argument is the process id of npm's shell.
import { setTimeout as sleep } from "node:timers/promises";
import { requestCheck } from "@lowtide/backend/schedule/request-check";
import { minorToDecimal, SECOND } from "@lowtide/shared";
import { stopWithShell } from "../bin/stop-with-shell.js";
import { CATALOGUE } from "./support/catalogue.ts";

// A demo must never write to a real cluster. The storage is chosen when the app's module loads.
process.env.LOWTIDE_REDIS_URL = "";
process.env.LOWTIDE_CQL_URL = "";
const { listingAddress, startApp } = await import("./support/app.ts");

const PAUSE = 4 * SECOND;
const TARGET = 200_00;
/** The headphones fall through their target, stay a while, and go back up, over and over. */
const TIDE = [219, 209, 189, 189, 189, 189, 189, 189, 199, 214, 229, 239, 239, 234, 229].map((price) => price * 100);

const stopping = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stopping.abort());
stopWithShell(process.argv[2]);

await using app = await startApp({
  LOWTIDE_DEMO: "1",
  LOWTIDE_PORT: process.env.LOWTIDE_PORT,
  LOWTIDE_LOG_LEVEL: "warn",
}).catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
const { api, cookie, email, password } = await app.setUp("demo@example.org");
await api.me.update.mutate({ digestSeconds: 0 });

const headphones = await app.seed(CATALOGUE.headphones);
await api.watches.create.mutate({ listingId: headphones.id, targetMinor: TARGET, favourite: true });
for (const [seed, terms] of [
  [CATALOGUE.kettle, { targetMinor: 40_00, tags: ["kitchen"] as string[] }],
  [CATALOGUE.espresso, { percent: 15, tags: ["kitchen"] as string[] }],
  [CATALOGUE.bricks, { kind: "lowest", tags: ["gifts"] as string[] }],
  [CATALOGUE.boots, { kind: "restock" }],
] as const) {
  await api.watches.create.mutate({ listingId: (await app.seed(seed)).id, ...terms });
}
const unwatched = app.shop.set("desk-lamp", { price: "39.90" });

// Browsers share cookies between ports, so the shop can sign the visitor in, and Lowtide needs no door for demos.
const entrance = `/enter-${crypto.randomUUID()}`;
let hasVisitor = false;
app.shop.serve(entrance, () => {
  hasVisitor = true;
  return { status: 302, headers: { "set-cookie": cookie, location: listingAddress(app, headphones) } };
});

console.log(`
Lowtide DEMO. The shop and its prices are made up, and nothing is kept.

Open this link, and watch the headphones fall to their target:

  ${app.shop.origin}${entrance}

It signs you in at ${app.url} (as ${email}, password ${password}).
A product to paste under Add: ${unwatched}
Press Ctrl-C to stop.
`);

// The tide waits for the visitor, so that they see the alert come. One who signs in by hand finds it there.
const startsBy = Date.now() + 30 * SECOND;
for (let turn = 0; await sleep(PAUSE, true, { signal: stopping.signal }).catch(() => false);) {
  if (!hasVisitor && Date.now() < startsBy) continue;
  app.shop.set(headphones.slug, { price: minorToDecimal(TIDE[turn++ % TIDE.length] ?? TARGET, "USD") });
  // The visitor may have signed out, which ends the session that `api` uses.
  await requestCheck(app.services.context, [headphones.id]);
}
console.log("The demo has stopped.");
