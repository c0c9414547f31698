import { SECOND } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { perContext } from "../runtime/per-context.ts";
import { updateRow } from "../storage/access.ts";
import type { Policy } from "../storage/records/schedule.ts";
import { type Conditions, UNSTRETCHED } from "./interval.ts";

const KEY = { name: "current" } as const;
const KEPT_FOR = 5 * SECOND;

export const FIRST_POLICY: Policy = { ...KEY, sales: [], blocks: [], pace: UNSTRETCHED, sitePaces: {}, revision: 0 };

const lastRead = perContext((): { at: number; policy?: Promise<Policy> } => ({ at: 0 }));

export async function readPolicy({ storage }: Context): Promise<Policy> {
  return (await storage.tables.policies.get(KEY)) ?? FIRST_POLICY;
}

/** The present time, whenever it is read, and the policy as it was at most a few seconds ago. */
export async function currentConditions(context: Context): Promise<Conditions> {
  const last = lastRead(context);
  const now = context.now();
  if (!last.policy || Math.abs(now - last.at) >= KEPT_FOR) {
    last.at = now;
    last.policy = readPolicy(context).catch((error) => {
      last.policy = undefined;
      throw error;
    });
  }
  const policy = await last.policy;
  // A plan that is made after a long stall must not be dated from before it, or it would open a false gap.
  return {
    policy,
    get now() {
      return context.now();
    },
  };
}

/** `change` gives the fields to replace, or undefined to leave it be. */
export async function changePolicy(
  context: Context,
  change: (policy: Policy) => Partial<Policy> | undefined,
): Promise<void> {
  await updateRow(context.storage.tables.policies, KEY, (policy = FIRST_POLICY) => {
    const changed = change(policy);
    return changed && { ...policy, ...changed };
  });
  lastRead(context).policy = undefined;
}
