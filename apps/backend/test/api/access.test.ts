import { ROLES } from "@lowtide/shared";
import { expect, test } from "vitest";
import { issueCredential } from "../../src/accounts/credentials.ts";
import { DEVICE_POWERS } from "../../src/api/device-powers.ts";
import { appRouter } from "../../src/api/router.ts";
import { shopServer } from "../support/shop-server.ts";
import { callerOf, testServer } from "../support/test-server.ts";
import { ACCESS_ROWS } from "./access-rows.ts";
import { rowsOf, userWithBelongings } from "./belongings.ts";

const procedures = appRouter._def.procedures;
const rows = Object.entries(ACCESS_ROWS);

async function call(caller, name, input?) {
  const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(input) };
  const response = await caller.send(`/trpc/${name}`, init);
  return { status: response.status, text: await response.text() };
}

/** Over tRPC and, where there is one, over REST. */
async function expectRefused(caller, name, status) {
  expect.soft((await call(caller, name)).status, name).toBe(status);
  const [method, path] = procedures[name]._def.meta.rest?.split(" ") ?? [];
  if (path) expect.soft((await caller.rest(method, path.replace(/\{\w+\}/g, "x"))).status, path).toBe(status);
}

test("every procedure has a row in access-rows.ts, and asks for the role that the row names", () => {
  const declared = Object.entries(procedures).map(([name, { _def }]) => [name, _def.meta?.access]);
  expect(Object.fromEntries(declared)).toEqual(Object.fromEntries(rows.map(([name, { access }]) => [name, access])));
});

test("strangers, lower roles and paired devices are refused", async () => {
  const server = await testServer({ roles: ["api"] });
  const callers = await Promise.all(ROLES.map((role) => server.addUser(role)));
  const paired = await issueCredential(server.context, { userId: callers[2].user.id, kind: "device", name: "Browser" });
  const device = callerOf(server.url, { authorization: `Bearer ${paired.token}` });
  for (const [name, { access }] of rows.filter(([, row]) => row.access !== "public")) {
    await expectRefused(server.stranger, name, 401);
    for (const lower of callers.slice(0, ROLES.indexOf(access))) await expectRefused(lower, name, 403);
    if (access !== "user" || !DEVICE_POWERS.has(name)) await expectRefused(device, name, 403);
  }
  await expectRefused(device, "credentials.createToken", 403);
});

test("no call by a stranger or by another user shows or changes what is the owner's", async () => {
  const server = await shopServer();
  const owner = await userWithBelongings(server);
  const before = await rowsOf(server.context, owner.user.id);
  for (const [name, row] of rows.filter(([, row]) => "input" in row)) {
    const input = row.input(owner.owned);
    const { status, text } = await call(
      row.access === "public" ? server.stranger : await server.addUser(),
      name,
      input,
    );
    expect.soft(status, `${name}: ${text}`).toBe(row.status);
    const shown = owner.marks.filter((mark) => text.includes(mark) && !JSON.stringify(input)?.includes(mark));
    expect.soft(shown, name).toEqual([]);
  }
  expect(await rowsOf(server.context, owner.user.id)).toEqual(before);

  // The same inputs work for the owner, so those refusals were about who was asking.
  const removesLast = ([name]) => Number(/delete|remove|revoke/.test(name));
  const own = rows.filter(([, row]) => row.ownerMay).sort((first, second) => removesLast(first) - removesLast(second));
  for (const [name, row] of own) {
    const { status, text } = await call(owner, name, row.input(owner.owned));
    expect.soft(status, `${name}: ${text}`).toBe(200);
  }
});
