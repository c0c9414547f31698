// Reports a second over HTTP, beside bare Ed25519 verification of the same reports on one thread.
// Each install has a network of its own and stays within its limits. One report in 25 has a new price.
import { verify } from "node:crypto";
import { DAY, SECOND } from "@lowtide/shared";
import { reportText } from "@lowtide/shared/reports";
import { openContext } from "../src/runtime/open-context.ts";
import { parseSettings } from "../src/runtime/settings/settings.ts";
import { freshStorage } from "../test/support/fresh-storage.ts";
import { QUICK_SETTINGS } from "../test/support/quick-settings.ts";
import { newReporter } from "../test/support/reporter.ts";
import { CONNECTIONS, startChild } from "./support/api-child.ts";
import { LISTINGS, listingIdOf, storeListings } from "./support/many-listings.ts";

const INSTALLS = 2000;
const [WARM_UP, REPORTS] = [10_000, 30_000];

async function eachAtOnce<Item>(items: Item[], send: (item: Item) => Promise<unknown>): Promise<void> {
  const left = items.values();
  const connection = async (): Promise<void> => {
    for (const item of left) await send(item);
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
}

async function rates(processorSeconds: () => Promise<number>, work: () => Promise<void>) {
  const [before, start] = [await processorSeconds(), performance.now()];
  await work();
  return {
    "a second": Math.round((REPORTS * SECOND) / (performance.now() - start)),
    "a second of CPU": Math.round(REPORTS / ((await processorSeconds()) - before)),
  };
}

export async function run(): Promise<void> {
  const fresh = await freshStorage();
  const asDeployed = { LOWTIDE_TRUSTED_PROXIES: "127.0.0.1", LOWTIDE_API_RATE: "50" };
  const environment = { ...QUICK_SETTINGS, ...fresh.environment, ...asDeployed };
  const context = await openContext(parseSettings(environment), { serving: false });
  await storeListings(context, { points: 1, dueAt: () => Date.now() + DAY });
  await context.storage.close();
  {
    await using server = await startChild(environment);
    const installs = Array.from({ length: INSTALLS }, (_, number) => ({
      ...newReporter(),
      headers: { "content-type": "application/json", "x-forwarded-for": `10.0.${number >> 8}.${number & 255}` },
    }));
    const post = (path: string, { headers, body }) =>
      server.call({ method: "POST", path: `/api/v1${path}`, headers, body });
    await eachAtOnce(installs, ({ key, headers }) => post("/installs", { headers, body: JSON.stringify({ key }) }));
    const reports = Array.from({ length: WARM_UP + REPORTS }, (_, number) => {
      const { report, headers, publicKey } = installs[number % INSTALLS];
      const listingId = listingIdOf(Math.floor(Math.random() * LISTINGS));
      const signed = report({ listingId, currency: "EUR", priceMinor: Math.random() < 0.04 ? 9000 : 10_000 });
      const [text, signature] = [Buffer.from(reportText(signed.report)), Buffer.from(signed.signature, "base64url")];
      return { headers, body: JSON.stringify(signed), text, signature, publicKey };
    });
    await eachAtOnce(reports.splice(0, WARM_UP), (report) => post("/reports", report));

    const served = await rates(server.processorSeconds, () =>
      eachAtOnce(reports, (report) => post("/reports", report)),
    );
    const ownSeconds = async (): Promise<number> => process.cpuUsage().user / 1e6;
    const bare = await rates(ownSeconds, async () => {
      if (!reports.every(({ text, publicKey, signature }) => verify(null, text, publicKey, signature))) {
        throw new Error("A signature did not verify.");
      }
    });
    const share = Object.fromEntries(
      Object.keys(bare).map((name) => [name, Number((served[name] / bare[name]).toFixed(2))]),
    );
    console.log(`${LISTINGS} listings, ${INSTALLS} installs, ${context.storage.kind}`);
    console.table({ "bare verification": bare, "POST /reports (aim 2,400)": served, "share of bare (aim 0.5)": share });
  }
  fresh.release();
}
