import { HOUR, MINUTE } from "@lowtide/shared";
import pLimit from "p-limit";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { Worker } from "../runtime/worker.ts";
import { wholeRange } from "../storage/access.ts";
import type { Closing } from "../storage/records/accounts.ts";
import { deleteWatch, listWatches } from "../watches/manage-watches.ts";
import { SHUT_OUT_TOPIC } from "./credentials.ts";
import { setRole } from "./staff.ts";
import { eraseRows, USER_TABLES, WATCH_TABLES } from "./user-rows.ts";
import { releaseLogin, updateUser } from "./users.ts";

/** Long enough for any alert or request that was under way to have stored its rows. */
const SETTLING_TIME = HOUR;
const WATCHES_AT_ONCE = 100;

/** The eraser goes over it again later, which also finishes a deletion that a crash cut short. */
export async function deleteAccount(context: Context, userId: string): Promise<void> {
  await setRole(context, userId, "user");
  await context.storage.tables.closings.put([{ list: "closing", id: userId, at: context.now() }]);
  await updateUser(context, userId, { closing: true });
  context.storage.signals.send(SHUT_OUT_TOPIC, userId);
  await erase(context, userId);
}

export function createEraser(context: Context): Worker {
  const { closings } = context.storage.tables;
  return {
    async step() {
      const all = await wholeRange(closings, { list: "closing" }, { sortKey: ({ id }) => [id] });
      for (const closing of all) await finishClosing(context, closing);
      return 5 * MINUTE;
    },
    settled: async () => {},
  };
}

async function finishClosing(context: Context, closing: Closing): Promise<void> {
  const { closings, users, watches, watchRecords } = context.storage.tables;
  const { id: userId } = closing;
  const isSettled = context.now() - closing.at >= SETTLING_TIME;
  if (isSettled || (await users.get(closing))) await erase(context, userId);
  if (!isSettled) return;
  const deleted = await wholeRange(watches, { userId }, { sortKey: ({ id }) => [id] });
  const records = await watchRecords.getMany(deleted.map(({ id }) => ({ userId, watchId: id })));
  if (deleted.some(({ version }, index) => version > (records[index]?.version ?? 0))) return;
  for (const name of WATCH_TABLES) await eraseRows(context, name, userId);
  await closings.delete([closing]);
}

async function erase(context: Context, userId: string): Promise<void> {
  const { users } = context.storage.tables;
  await deleteWatches(context, userId);
  for (const name of USER_TABLES) await eraseRows(context, name, userId);
  const user = await users.get({ id: userId });
  if (!user) return;
  for (const name of [user.email, user.providerLogin]) await releaseLogin(context, name, userId);
  await users.remove(user);
}

async function deleteWatches(context: Context, userId: string): Promise<void> {
  await pLimit(WATCHES_AT_ONCE).map(await listWatches(context, userId), (watch) =>
    deleteWatch(context, { userId, id: watch.id }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    }),
  );
}
