// A message can wait for a connection after its alerts were judged. If the price rebounds meanwhile, it must not go.
import { loadLatest } from "../detect/latest.ts";
import type { Context } from "../runtime/context.ts";
import { perContext } from "../runtime/per-context.ts";
import { gatheredResults } from "../storage/gathered.ts";
import type { JudgedAlert } from "./judge-alerts.ts";
import type { SendResult } from "./message.ts";
import { verdictOn } from "./verdict.ts";

const OVERTAKEN: SendResult = { outcome: "retry", detail: "The price changed just before sending.", afterMs: 0 };

/** The messages that leave together share one reading of each listing. */
const latestReader = perContext((context: Context) =>
  gatheredResults(async (listingIds: string[]) => {
    const distinct = [...new Set(listingIds)];
    const records = new Map((await loadLatest(context, distinct)).map((record, index) => [distinct[index], record]));
    return listingIds.map((listingId) => records.get(listingId));
  }),
);

/** Sends the message back to be judged again, unless each of its alerts is still true. */
export async function lastLookAt(context: Context, members: JudgedAlert[]): Promise<SendResult | undefined> {
  const records = await latestReader(context)(members.map(({ alert }) => alert.listingId));
  const isTrue = ({ alert, watch, record, facts: { matchedUpTo } }: JudgedAlert, index: number): boolean => {
    const latest = records[index];
    return !!latest && verdictOn({ alert, watch, record, latest, matchedUpTo }, context.now()).action === "send";
  };
  return members.every(isTrue) ? undefined : OVERTAKEN;
}
