// The two things that a user can opt in to: reports, and keeping the prices that they see.
import type { AppRouter } from "@lowtide/backend/api/router";
import { HOUR } from "@lowtide/shared";
import { mayBePersonal, signReport } from "@lowtide/shared/reports";
import type { inferRouterOutputs } from "@trpc/server";
import type { Runtime } from "webextension-polyfill";
import { load, save } from "../store.ts";
import type { Sighting } from "./reading.ts";
import { callPublic, httpStatusOf, openAccount } from "./server.ts";
import { randomText, signerOf } from "./signing.ts";
import { watchesOf } from "./watching.ts";

export type PrivateLine = inferRouterOutputs<AppRouter>["privatePoints"]["list"]["items"][number];

const REPEAT_AFTER = 6 * HOUR;

/** Gives the user's private prices of the listing, if they keep them. Nothing is noted of a private window. */
export async function noteSighting(
  sighting: Sighting,
  { tab }: Runtime.MessageSender,
): Promise<{ listingId: string; lines: PrivateLine[] }> {
  const listingId = sighting.listing.id;
  if (tab?.incognito) return { listingId, lines: [] };
  // A report is only a hint, so one that fails is dropped.
  const [lines] = await Promise.all([keep(sighting), report(sighting).catch(() => undefined)]);
  return { listingId, lines };
}

async function keep({ listing, currency, offers, unsure }: Sighting): Promise<PrivateLine[]> {
  if (!(await load("keepsPrices")).keepsPrices) return [];
  const [watch] = (await watchesOf({ listingId: listing.id })).watches;
  if (!watch) return [];
  const { privatePoints } = await openAccount();
  if (currency && currency === (watch.currency ?? currency) && !unsure) {
    await privatePoints.keep.mutate({ id: watch.id, currency, offers });
  }
  return (await privatePoints.list.query({ id: watch.listingId })).items;
}

async function report({ listing, currency, offers, context, ruleVersion, unsure }: Sighting): Promise<void> {
  const { sendsReports, seed, reported } = await load("sendsReports", "seed", "reported");
  const isConverted = currency !== (listing.currency ?? currency);
  if (!sendsReports || !seed || !listing.supported || !currency || isConverted || !context || unsure) return;
  const recent = Object.fromEntries(Object.entries(reported).filter(([, at]) => Date.now() - at < REPEAT_AFTER));
  for (const series of ["new", "used"] as const) {
    const priceMinor = offers[series];
    const name = `${listing.id} ${series} ${priceMinor}`;
    const seen = { listingId: listing.id, series, context };
    if (typeof priceMinor !== "number" || recent[name] || mayBePersonal(seen)) continue;
    const stamp = { at: new Date().toISOString(), nonce: randomText(16) };
    const body = signReport({ ...seen, priceMinor, currency, ruleVersion, ...stamp }, signerOf(seed));
    await callPublic("/reports", { body }).catch(async (error) => {
      if (httpStatusOf(error) !== 404) throw error;
      await callPublic("/installs", { body: { key: body.key } });
      await callPublic("/reports", { body });
    });
    recent[name] = Date.now();
    await save({ reported: recent });
  }
}
