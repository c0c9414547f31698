import { expect } from "vitest";
import { USER_TABLES } from "../../src/accounts/user-rows.ts";
import { tell } from "../../src/notify/notices.ts";

/** A user with one of everything, once all the stages have finished with it. */
export async function userWithBelongings(server) {
  const owner = await server.addUser();
  const { trpc, user, token } = owner;
  const url = server.shop.set("kettle");
  const channel = await trpc.channels.add.mutate({ type: "feed", name: "private-channel" });
  const { id: listingId } = await trpc.listings.add.mutate({ url });
  const watch = await trpc.watches.create.mutate({ listingId, targetMinor: 20_000, tags: ["private-tag"] });
  const { id: otherListingId } = await trpc.listings.add.mutate({ url: server.shop.set("teapot") });
  const group = await trpc.groups.create.mutate({ name: "private-group", listingIds: [listingId, otherListingId] });
  const credential = await trpc.credentials.createToken.mutate({ name: "private-token" });
  await expect.poll(async () => (await trpc.alerts.list.query()).items[0]?.status).toBe("sent");
  await tell(server.context, user.id, { cause: ["test"], title: "private-notice", text: "" });
  await expect.poll(async () => (await trpc.channels.deliveries.query()).items).toHaveLength(2);
  const [alert] = (await trpc.alerts.list.query()).items;
  const secret = {
    watchId: watch.id,
    channelId: channel.id,
    credentialId: credential.id,
    alertId: alert.id,
    groupId: group.id,
  };
  const marks = [user.id, user.email, token, ...Object.values(secret), "private-"];
  return {
    ...owner,
    owned: { ...secret, listingId, otherListingId, url, token, email: user.email },
    marks,
  };
}

export function rowsOf({ storage: { tables } }, userId) {
  const own = [...USER_TABLES, "watches"].map((name) => tables[name].range({ userId }, { limit: 100 }));
  return Promise.all([tables.users.get({ id: userId }), ...own]);
}
