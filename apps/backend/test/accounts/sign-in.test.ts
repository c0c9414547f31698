import { DAY } from "@lowtide/shared";
import { expect, onTestFinished, test } from "vitest";
import { newSetupLink } from "../../src/accounts/first-admin.ts";
import { newResetLink } from "../../src/accounts/reset-password.ts";
import { scanPages } from "../../src/storage/access.ts";
import { startSmtpServer } from "../support/smtp-server.ts";
import { callerOf, refusal, testServer, tokenOf } from "../support/test-server.ts";

const email = "owner@example.org";
const password = "correct horse";

async function withAdmin(options = {}) {
  const server = await testServer({ roles: ["api"], ...options });
  const owner = server.browser();
  const me = await owner.trpc.auth.setUp.mutate({ token: tokenOf(server.setupLink), email, password });
  const signIn = (typed = password, browser = server.browser()) =>
    browser.trpc.auth.signIn.mutate({ email: " Owner@Example.org", password: typed }).then(() => browser);
  return { ...server, owner, me, signIn };
}

async function withMail() {
  const smtp = await startSmtpServer();
  onTestFinished(() => smtp.close());
  const linkIn = (index) => /http\S+/.exec(smtp.mails[index].text)[0];
  return { smtp, linkIn, ...(await withAdmin({ environment: { LOWTIDE_SMTP_URL: smtp.url } })) };
}

test("of the links that several processes print, one makes the first admin, once", async () => {
  const server = await testServer({ roles: ["api"] });
  const tokens = [server.setupLink, server.setupLink, await newSetupLink(server.context)].map(tokenOf);
  const setUp = (token, index = 0) =>
    server.browser().trpc.auth.setUp.mutate({ token, email: `${index}@example.org`, password });
  await expect(setUp("guess")).rejects.toMatchObject(refusal(403));
  const outcomes = await Promise.allSettled(tokens.map(setUp));
  expect(outcomes.flatMap(({ value }) => value?.role ?? [])).toEqual(["admin"]);
  await expect(setUp(tokens[2], 9)).rejects.toMatchObject(refusal(403, "has been used"));
  expect(await newSetupLink(server.context)).toBeUndefined();
});

test("the link still works for an address that the operator added, and shuts out one who signed up with it", async () => {
  const added = await testServer({ roles: ["api"] });
  const { rest } = await added.addUser("user", email);
  await added.browser().trpc.auth.setUp.mutate({ token: tokenOf(added.setupLink), email, password });
  expect((await rest("GET", "/me")).body.role).toBe("admin");

  const open = await testServer({ roles: ["api"], environment: { LOWTIDE_SIGN_UP: "open" } });
  const squatter = open.browser();
  await squatter.trpc.auth.signUp.mutate({ email, password: "another password" });
  await open.browser().trpc.auth.setUp.mutate({ token: tokenOf(open.setupLink), email, password });
  expect((await squatter.rest("GET", "/me")).status).toBe(401);
});

test("a session is a safe cookie, only hashes are stored, and signing out ends it", async () => {
  const { browser, owner, context, url, setupLink } = await withAdmin();
  const init = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ email, password }),
  };
  const [line] = (await browser().send("/trpc/auth.signIn", init)).headers.getSetCookie();
  expect(line.split("; ").slice(2).sort()).toEqual(["HttpOnly", "Path=/", "SameSite=Lax"]);

  const [[name, session]] = owner.cookies;
  const { token } = await owner.trpc.credentials.createToken.mutate({ name: "Script" });
  const stored = JSON.stringify(
    await Promise.all(Object.values(context.storage.tables).map((table) => Array.fromAsync(scanPages(table)))),
  );
  expect(stored).toContain("scrypt$");
  for (const secret of [password, session.slice(-48), token.slice(-48), tokenOf(setupLink)])
    expect(stored).not.toContain(secret);
  expect((await callerOf(url, { authorization: `Bearer ${session}` }).rest("GET", "/me")).status).toBe(401);

  await owner.trpc.auth.signOut.mutate();
  expect((await callerOf(url, { cookie: `${name}=${session}` }).trpc.auth.status.query()).user).toBeNull();
});

test("an unused session, a dated token and a reset link expire", async () => {
  let ahead = 0;
  const { owner, signIn, url, context, me, browser } = await withAdmin({ now: () => Date.now() + ahead });
  const unused = await signIn();
  const { token } = await owner.trpc.credentials.createToken.mutate({ name: "Script", expiresInDays: 25 });
  const script = callerOf(url, { authorization: `Bearer ${token}` });
  const link = await newResetLink(context, me.id);
  const statuses = (...callers) => Promise.all(callers.map(async ({ rest }) => (await rest("GET", "/me")).status));
  ahead = 20 * DAY;
  expect(await statuses(owner, script)).toEqual([200, 200]);
  ahead = 40 * DAY;
  expect(await statuses(owner, script, unused)).toEqual([200, 401, 401]);
  await expect(browser().trpc.auth.resetPassword.mutate({ token: tokenOf(link), password })).rejects.toMatchObject(
    refusal(403),
  );
});

test("guesses are limited, also when they come at once, and a right password spends none", async () => {
  const { signIn } = await withAdmin();
  await signIn();
  const guesses = await Promise.allSettled(Array.from({ length: 12 }, () => signIn("wrong")));
  expect(guesses.map(({ reason }) => reason.data.httpStatus).sort()).toEqual([...Array(10).fill(401), 429, 429]);
  await expect(signIn()).rejects.toMatchObject(refusal(429, "Too many sign-in attempts"));
});

test("devices and tokens are listed and revoked, and a new password signs other browsers out", async () => {
  const { owner, signIn, url } = await withAdmin();
  const phone = await signIn();
  const { id, token } = await owner.trpc.credentials.createToken.mutate({ name: "Script" });
  const { items } = await owner.trpc.credentials.list.query();
  expect(items.map(({ kind, current }) => `${kind} ${current}`).sort()).toEqual([
    "api false",
    "session false",
    "session true",
  ]);
  await owner.trpc.credentials.revoke.mutate({ id });
  expect((await callerOf(url, { authorization: `Bearer ${token}` }).rest("GET", "/me")).status).toBe(401);

  const change = (currentPassword, next) => owner.trpc.me.changePassword.mutate({ currentPassword, password: next });
  await expect(change("wrong", "battery staple")).rejects.toMatchObject(refusal(403, "current password"));
  await expect(change(password, "short")).rejects.toMatchObject(refusal(400, "at least 8"));
  await change(password, "battery staple");
  expect([(await owner.rest("GET", "/me")).status, (await phone.rest("GET", "/me")).status]).toEqual([200, 401]);
  await signIn("battery staple");
});

test("with no mail server, an admin hands over invitations and reset links, which work once", async () => {
  const { owner, browser } = await withAdmin();
  const { link, mailed } = await owner.trpc.invitations.create.mutate({ role: "maintainer" });
  expect(mailed).toBe(false);
  const guest = browser();
  const accept = (address) =>
    guest.trpc.auth.acceptInvitation.mutate({ token: tokenOf(link), email: address, password });
  await expect(accept(email)).rejects.toMatchObject(refusal(409));
  const joined = await accept("guest@example.org");
  expect(joined).toMatchObject({ role: "maintainer", emailConfirmed: false });
  await expect(accept("second@example.org")).rejects.toMatchObject(refusal(403));

  const revoked = await owner.trpc.invitations.create.mutate();
  await owner.trpc.invitations.revoke.mutate({ id: revoked.id });
  await expect(guest.trpc.auth.invitation.mutate({ token: tokenOf(revoked.link) })).rejects.toMatchObject(refusal(403));

  const token = tokenOf((await owner.trpc.users.resetLink.mutate({ id: joined.id })).link);
  const resets = await Promise.allSettled(
    [1, 2].map(() => browser().trpc.auth.resetPassword.mutate({ token, password: "battery staple" })),
  );
  expect(resets.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect((await guest.rest("GET", "/me")).status).toBe(401);
});

test("with a mail server, invitations and reset links are mailed, and an unknown address gets the same answer", async () => {
  const { owner, browser, smtp, linkIn, signIn } = await withMail();
  expect((await owner.trpc.invitations.create.mutate({ email: "guest@example.org" })).mailed).toBe(true);
  const joined = await browser().trpc.auth.acceptInvitation.mutate({
    token: tokenOf(linkIn(0)),
    email: "other@example.org",
    password,
  });
  expect(joined).toMatchObject({ email: "guest@example.org", emailConfirmed: true, role: "user" });

  await browser().trpc.auth.requestReset.mutate({ email: "nobody@example.org" });
  await browser().trpc.auth.requestReset.mutate({ email });
  await expect.poll(() => smtp.mails.map(({ recipients }) => recipients[0])).toEqual(["guest@example.org", email]);
  await browser().trpc.auth.resetPassword.mutate({ token: tokenOf(linkIn(1)), password: "battery staple" });
  await expect(signIn()).rejects.toMatchObject(refusal(401));
  await signIn("battery staple");
});
