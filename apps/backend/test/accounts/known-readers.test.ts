import { expect, test } from "vitest";
import { issueCredential, revokeCredential } from "../../src/accounts/credentials.ts";
import { deleteAccount } from "../../src/accounts/delete-account.ts";
import { findReader, READER_LIFE } from "../../src/accounts/known-readers.ts";
import { takeRow } from "../../src/storage/access.ts";
import { shopServer } from "../support/shop-server.ts";
import { callerOf } from "../support/test-server.ts";

/** Each new token has read a chart once, so the server knows it. */
async function charts(environment = {}) {
  const clock = { time: Date.now() };
  const server = await shopServer({ roles: ["api"], now: () => clock.time, environment });
  const { trpc } = await server.addUser();
  const { id } = await trpc.listings.add.mutate({ url: server.shop.set("kettle") });
  async function newReader(lifeMs?) {
    const { user } = await server.addUser();
    const issued = await issueCredential(server.context, { userId: user.id, kind: "api", name: "Reader", lifeMs });
    const { rest } = callerOf(server.localUrl, { authorization: `Bearer ${issued.token}` });
    const status = async (path = `/listings/${encodeURIComponent(id)}/history`) => (await rest("GET", path)).status;
    expect(await status()).toBe(200);
    return { ...issued, status };
  }
  return { context: server.context, clock, newReader };
}

test("a token reads no chart once it is revoked or has expired, or its account is deleted", async () => {
  const { context, clock, newReader } = await charts();
  const readers = [await newReader(), await newReader(), await newReader(1000), await newReader()];
  await revokeCredential(context, readers[0].credential);
  await deleteAccount(context, readers[1].credential.userId);
  clock.time += 1000;
  expect(await Promise.all(readers.map(({ status }) => status()))).toEqual([401, 401, 401, 200]);
});

test("a revocation that the server never hears of ends other calls at once, and chart reads soon", async () => {
  const { context, clock, newReader } = await charts();
  const { credential, status } = await newReader();
  await takeRow(context.storage.tables.credentials, credential);
  expect([await status("/me"), await status()]).toEqual([401, 200]);
  clock.time += READER_LIFE;
  expect(await status()).toBe(401);
});

test("a look-up that a revocation overtakes is not remembered, and a known token keeps its kind", async () => {
  const { context, clock, newReader } = await charts();
  const { credential, token } = await newReader();
  expect(await findReader(context, token, ["session"])).toBeUndefined();

  clock.time += READER_LIFE;
  const { users } = context.storage.tables;
  const { get } = users;
  users.get = (key) => get(key).finally(() => revokeCredential(context, credential));
  expect(await findReader(context, token, ["api"])).toBeDefined();
  users.get = get;
  expect(await findReader(context, token, ["api"])).toBeUndefined();
});

test("chart reads are limited, apart from other calls", async () => {
  const { status } = await (await charts({ LOWTIDE_API_RATE: "0.01" })).newReader();
  expect([await status(), await status("/me")]).toEqual([429, 200]);
});
