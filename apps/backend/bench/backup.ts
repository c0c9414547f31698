// `lowtide backup` and `lowtide restore` on an install of many listings, beside a bare scan of the same rows.
import { statSync } from "node:fs";
import { join } from "node:path";
import { DAY, SECOND } from "@lowtide/shared";
import { openContext } from "../src/runtime/open-context.ts";
import { parseSettings } from "../src/runtime/settings/settings.ts";
import { scanPages } from "../src/storage/access.ts";
import { freshStorage } from "../test/support/fresh-storage.ts";
import { lowtide } from "../test/support/run-command.ts";
import { LISTINGS, storeListings } from "./support/many-listings.ts";

const POINTS = 10;
/** With its points, a listing has its own row, a series state and a latest record. */
const RECORDS = LISTINGS * (POINTS + 3);

async function timed(work: () => Promise<void>) {
  const start = performance.now();
  await work();
  const seconds = (performance.now() - start) / SECOND;
  return { seconds: Number(seconds.toFixed(1)), "records a second": Math.round(RECORDS / seconds) };
}

export async function run(): Promise<void> {
  await using opened = new AsyncDisposableStack();
  const fresh = async () => opened.adopt(await freshStorage(), ({ release }) => release()).environment;
  const [source, target] = [await fresh(), await fresh()];
  const context = await openContext(parseSettings(source), { serving: false });
  const { tables, latest, kind, close } = context.storage;
  opened.defer(close);
  await storeListings(context, { points: POINTS, dueAt: () => Date.now() + DAY });
  const file = join(source.LOWTIDE_DATA_DIR, "backup.db");
  const command = (environment, name) => async () => {
    const { status, errors } = await lowtide(environment, name, file);
    if (status !== 0) throw new Error(errors);
  };
  const rows = {
    "bare scan": await timed(async () => {
      for (const table of [tables.listings, tables.seriesStates, tables.history, latest]) {
        for await (const _page of scanPages<unknown>(table));
      }
    }),
    backup: await timed(command(source, "backup")),
    "restore into empty storage": await timed(command(target, "restore")),
  };
  console.log(
    `${LISTINGS} listings of ${POINTS} points, ${kind}, a file of ${Math.round(statSync(file).size / 1e6)} MB`,
  );
  console.table(rows);
}
