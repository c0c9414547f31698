import type { Report } from "@lowtide/shared/reports";
import { loadLatest } from "../detect/latest.ts";
import type { Context } from "../runtime/context.ts";
import { isWithin } from "../runtime/limits.ts";
import { requestCheck } from "../schedule/request-check.ts";
import { INSTALL_LIFE } from "./installs.ts";
import { CHECKS_OF_A_NETWORK } from "./limits.ts";
import { mayAskForCheck, REPORT_INTERVAL, SHORTEST_WAIT, withVerdicts } from "./standing.ts";

export interface Sender {
  key: string;
  network: string;
}

/** Brings a check forward if the listing, the install and its network each have a turn left. */
export async function askForCheck(context: Context, report: Report, { key, network }: Sender): Promise<void> {
  const { listingId, series, priceMinor } = report;
  const { storage } = context;
  const turn = `reported:${listingId}`;
  if (await storage.volatile.get(turn)) return;
  const [stored, listing] = await Promise.all([
    storage.tables.installs.get({ key }),
    storage.tables.listings.get({ id: listingId }),
  ]);
  const now = context.now();
  // A listing of any other shop is known only to those who are signed in.
  if (!listing?.supported || !stored || now - stored.askedAt < SHORTEST_WAIT) return;

  const openIds = stored.open.map((open) => open.listingId);
  const install = withVerdicts(stored, await loadLatest(context, openIds));
  if (!mayAskForCheck(install, now) || !(await isWithin(storage, CHECKS_OF_A_NETWORK, network))) {
    if (install.open.length < stored.open.length) await storage.tables.installs.swap(install);
    return;
  }
  // Of an install's reports that arrive together, the one whose swap holds has the turn.
  const open = [...install.open, { listingId, series, priceMinor, at: now }];
  if (!(await storage.tables.installs.swap({ ...install, open, askedAt: now, expiresAt: now + INSTALL_LIFE }))) return;
  if (await storage.volatile.swap({ key: turn, expected: undefined, next: "1", ttlMs: REPORT_INTERVAL })) {
    await requestCheck(context, [listingId], (record) => record.requestedAt === undefined);
  }
}
