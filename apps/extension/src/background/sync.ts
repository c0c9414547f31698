// It runs on a timer and never because of a page, so its calls say nothing of what the user looks at.
import { MINUTE } from "@lowtide/shared";
import { load, NO_ACCOUNT, type SyncedWatch, save } from "../store.ts";
import { showBadge, syncAlerts } from "./alerts.ts";
import { inForce, withServed } from "./held-rules.ts";
import { inTurn } from "./in-turn.ts";
import { type Account, describeFailure, fetchRules, httpStatusOf, openAccount } from "./server.ts";
import { toSynced } from "./synced-watch.ts";

const FULL_SYNC_INTERVAL = 5 * MINUTE;

/** Fetches the alerts; also the rules and the watches, if they are old or `all` is set. A failure is stored. */
export function sync({ all }: { all: boolean }): Promise<void> {
  return inTurn(async () => {
    const { server, device, syncedAt } = await load("server", "device", "syncedAt");
    if (!server) return;
    try {
      const account = device ? await openAccount() : null;
      if (account) await syncAlerts(account);
      if (all || Math.abs(Date.now() - syncedAt) >= FULL_SYNC_INTERVAL) await syncRulesAndWatches(account);
      await save({ problem: null });
    } catch (error) {
      await save({ problem: describeFailure(error), ...(httpStatusOf(error) === 401 && NO_ACCOUNT) });
    }
    await showBadge();
  });
}

async function syncRulesAndWatches(account: Account | null): Promise<void> {
  const rules = withServed((await load("rules")).rules, await fetchRules());
  await save({ rules });
  const { links } = inForce(rules);
  const watches: SyncedWatch[] = [];
  for (let cursor: string | null | undefined; account && cursor !== null;) {
    const page = await account.watches.overview.query({ cursor });
    watches.push(...page.items.filter(({ boughtAt }) => !boughtAt).map((watch) => toSynced(watch, links)));
    cursor = page.nextCursor;
  }
  await save({ watches, syncedAt: Date.now() });
}
