import { HOUR } from "@lowtide/shared";
import { expect, test, vi } from "vitest";
import { createEraser, deleteAccount } from "../../src/accounts/delete-account.ts";
import { setRole, staffIds } from "../../src/accounts/staff.ts";
import { createUser } from "../../src/accounts/users.ts";
import { scanPages } from "../../src/storage/access.ts";
import { userWithBelongings } from "../api/belongings.ts";
import { shopServer } from "../support/shop-server.ts";
import { refusal, testServer } from "../support/test-server.ts";

async function tablesThatName({ storage }, userId) {
  const names = [];
  for (const [name, table] of Object.entries(storage.tables)) {
    if (JSON.stringify(await Array.fromAsync(scanPages(table))).includes(userId)) names.push(name);
  }
  return names;
}

test("an address gets one account, however many ask at once", async () => {
  const { context } = await testServer({ roles: ["api"] });
  const tries = await Promise.allSettled([1, 2, 3].map(() => createUser(context, { email: "same@example.org" })));
  expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected", "rejected"]);
});

test("an admin lists users and changes roles, and the last admin stays", async () => {
  const server = await testServer({ roles: ["api"] });
  const [admin, other] = [await server.addUser("admin"), await server.addUser()];
  const { items } = await admin.trpc.users.list.query();
  expect(items.map(({ role }) => role).sort()).toEqual(["admin", "user"]);
  const self = { id: admin.user.id };
  await expect(admin.trpc.users.setRole.mutate({ ...self, role: "user" })).rejects.toMatchObject(
    refusal(409, "only admin"),
  );
  await expect(admin.trpc.users.delete.mutate(self)).rejects.toMatchObject(refusal(409, "only admin"));

  await admin.trpc.users.setRole.mutate({ id: other.user.id, role: "admin" });
  expect((await other.rest("GET", "/users")).status).toBe(200);
  await Promise.allSettled([admin, other].map(({ user }) => setRole(server.context, user.id, "user")));
  expect(await staffIds(server.context, "admin")).toHaveLength(1);
});

test("a deleted account leaves no row behind, even when the deletion is cut short", async () => {
  const server = await shopServer();
  const { context } = server;
  const { user, rest, owned } = await userWithBelongings(server);
  vi.spyOn(context.storage.tables.channels, "remove").mockRejectedValueOnce(new Error("Killed"));
  await expect(deleteAccount(context, user.id)).rejects.toThrow("Killed");
  expect((await rest("GET", "/me")).status).toBe(401);

  await createEraser(context).step();
  await expect.poll(() => tablesThatName(context, user.id)).toEqual(["watches", "watchRecords", "closings"]);
  const later = { ...context, now: () => Date.now() + 2 * HOUR };
  await expect
    .poll(() =>
      createEraser(later)
        .step()
        .then(() => tablesThatName(context, user.id)),
    )
    .toEqual([]);
  expect((await context.storage.tables.seriesStates.get({ listingId: owned.listingId, series: "new" })).watches).toBe(
    0,
  );
  expect((await createUser(context, { email: user.email })).id).not.toBe(user.id);
});

test("with open sign-up, users have a quota that no way of adding watches passes, and can leave", async () => {
  const server = await shopServer({
    roles: ["api"],
    environment: { LOWTIDE_SIGN_UP: "open", LOWTIDE_WATCH_QUOTA: "3" },
  });
  const { trpc } = server.browser();
  const password = "correct horse";
  expect(await trpc.auth.signUp.mutate({ email: "new@example.org", password })).toMatchObject({
    role: "user",
    emailConfirmed: false,
  });
  const { id: listingId } = await trpc.listings.add.mutate({ url: server.shop.set("kettle") });
  const tries = await Promise.allSettled([1, 2, 3, 4, 5].map(() => trpc.watches.create.mutate({ listingId })));
  const made = tries.flatMap(({ value }) => value ?? []);
  expect(made).toHaveLength(3);

  await trpc.watches.delete.mutate({ id: made[0].id });
  const links = ["a", "b"].map((slug) => server.shop.set(slug));
  expect((await trpc.watches.addLinks.mutate({ links })).results.map(({ ok }) => ok).sort()).toEqual([false, true]);
  await expect(trpc.watches.restore.mutate({ id: made[0].id })).rejects.toMatchObject(refusal(403, "3 watches"));
  expect((await trpc.watches.bulk.mutate({ ids: [made[0].id], action: "restore" })).done).toBe(0);
  await expect(trpc.watches.addLinks.mutate({ links: Array(10).fill(links[0]) })).rejects.toMatchObject(
    refusal(429, "12 links"),
  );

  await expect(trpc.me.delete.mutate({ password: "wrong" })).rejects.toMatchObject(refusal(403));
  await trpc.me.delete.mutate({ password });
  await expect(trpc.auth.signIn.mutate({ email: "new@example.org", password })).rejects.toMatchObject(refusal(401));
});
