// A report is a hint. All that it can do is add a listing, and ask for a check of it.
import { verify } from "node:crypto";
import { promisify } from "node:util";
import { MINUTE } from "@lowtide/shared";
import { mayBePersonal, reportText, type SignedReport } from "@lowtide/shared/reports";
import { loadLatest } from "../detect/latest.ts";
import type { Context } from "../runtime/context.ts";
import { spend } from "../runtime/limits.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { Services } from "../runtime/services.ts";
import { together } from "../runtime/together.ts";
import { askForCheck } from "./ask-for-check.ts";
import { discover } from "./discover.ts";
import { registeredKey } from "./installs.ts";
import { REPORTS_OF_A_NETWORK, REPORTS_OF_AN_INSTALL } from "./limits.ts";
import { isWorthACheck } from "./standing.ts";

const CLOCK_TOLERANCE = 5 * MINUTE;

// With a callback it runs on the thread pool, and it is most of a report's cost.
const verifyAside = promisify(verify);

/** It answers alike whatever came of a sound report, so that a sender cannot probe for what causes a check. */
export async function receiveReport(
  { context, rules }: Pick<Services, "context" | "rules">,
  signed: SignedReport,
  network: string,
): Promise<void> {
  await authenticate(context, signed, network);
  const { report, key } = signed;
  const [[known]] = await Promise.all([
    loadLatest(context, [report.listingId]),
    // Only now, so that forgeries and replays spend nothing of an honest install's.
    spend(context.storage, REPORTS_OF_AN_INSTALL, { key }),
  ]);
  if (mayBePersonal(report)) return;
  const sender = { key, network };
  const record = known ?? (await discover({ context, rules }, report, sender));
  if (record && isWorthACheck(report, record, context.now())) {
    await askForCheck(context, { ...report, listingId: record.listingId }, sender);
  }
}

async function authenticate(
  context: Context,
  { report, key, signature }: SignedReport,
  network: string,
): Promise<void> {
  const { storage } = context;
  await spend(storage, REPORTS_OF_A_NETWORK, { key: network });
  if (Math.abs(Date.parse(report.at) - context.now()) > CLOCK_TOLERANCE) {
    throw new Refusal("invalid", "The report's time is more than 5 minutes from the server's. Check the clock.");
  }
  const publicKey = await registeredKey(context, key);
  if (!(await verifyAside(null, Buffer.from(reportText(report)), publicKey, Buffer.from(signature, "base64url")))) {
    throw new Refusal("forbidden", "The signature is not this install's, or the report was changed.");
  }
  await together();
  // Keyed by the nonce alone, since a key has more than one spelling in base64url.
  const nonce = { key: `report-nonce:${report.nonce}`, ttlMs: 2 * CLOCK_TOLERANCE };
  if (!(await storage.volatile.swap({ ...nonce, expected: undefined, next: "1" }))) {
    throw new Refusal("conflict", "This report has been received already.");
  }
}
