import { expect, onTestFinished, test } from "vitest";
import { startOidcProvider } from "../support/oidc-provider.ts";
import { callerOf, testServer } from "../support/test-server.ts";

async function withProvider(settings = {}) {
  const provider = await startOidcProvider();
  onTestFinished(provider[Symbol.dispose]);
  const { issuer, profiles, environment } = provider;
  const server = await testServer({ roles: ["api"], environment: { ...environment, ...settings } });
  provider.serve(server.url);

  /** Signs in at the provider's own forms, and gives the address that it sends the browser back to. */
  async function atProvider(start, { subject, email, verified = true }) {
    profiles.set(subject, { email, email_verified: verified });
    const { send } = callerOf(issuer);
    const prompts = ["login", "consent"];
    let address = start;
    while (!address.startsWith(`${server.url}/`)) {
      const form =
        address.includes("/interaction/") &&
        new URLSearchParams({ prompt: prompts.shift(), login: subject, password: "x" });
      address = (await send(address, form ? { method: "POST", body: form } : {})).headers.get("location");
    }
    return address;
  }

  const follow = async (browser, address) => decodeURIComponent((await browser.send(address)).headers.get("location"));
  const leave = async (browser) => (await browser.send("/auth/oidc")).headers.get("location");
  async function signIn(person, browser = callerOf(server.url)) {
    const landing = await follow(browser, await atProvider(await leave(browser), person));
    return { landing, user: (await browser.trpc.auth.status.query()).user };
  }
  return { ...server, signIn, atProvider, follow, leave };
}

const refused = (words) => ({ landing: expect.stringContaining(words), user: null });

test("a verified address opens its account, and from then on the subject does", async () => {
  const { addUser, signIn } = await withProvider();
  const { user } = await addUser("user", "known@example.org");
  expect(await signIn({ subject: "a", email: "Known@example.org" })).toMatchObject({
    landing: "/",
    user: { id: user.id },
  });
  expect((await signIn({ subject: "a", email: "renamed@example.org" })).user.id).toBe(user.id);
  expect(await signIn({ subject: "b", email: "known@example.org" })).toEqual(refused("cannot tell"));
});

test("an address that either side has not verified links nothing, until its user links it while signed in", async () => {
  const server = await withProvider({ LOWTIDE_SIGN_UP: "open" });
  await server.addUser("admin", "admin@example.org");
  expect(await server.signIn({ subject: "a", email: "admin@example.org", verified: false })).toEqual(
    refused("cannot tell"),
  );

  const browser = server.browser();
  const person = { subject: "b", email: "self@example.org" };
  const { id } = await browser.trpc.auth.signUp.mutate({ email: person.email, password: "correct horse" });
  expect(await server.signIn(person)).toEqual(refused("cannot tell"));
  const { url } = await browser.trpc.me.linkProvider.mutate({ password: "correct horse" });
  expect(await server.follow(browser, await server.atProvider(url, person))).toBe("/settings");
  expect((await server.signIn(person)).user.id).toBe(id);
});

test("a newcomer needs an invitation, unless the provider's users may all join", async () => {
  const closed = await withProvider();
  const person = { subject: "a", email: "new@example.org" };
  expect(await closed.signIn(person)).toEqual(refused("Ask an admin"));
  await (await closed.addUser("admin")).trpc.invitations.create.mutate({ email: person.email, role: "maintainer" });
  expect(await closed.signIn({ ...person, verified: false })).toEqual(refused("Ask an admin"));
  expect((await closed.signIn(person)).user).toMatchObject({ role: "maintainer", hasPassword: false });

  const open = await withProvider({ LOWTIDE_OIDC_SIGN_UP: "open" });
  expect((await open.signIn(person)).user).toMatchObject({ role: "user", emailConfirmed: true });
});

test("the provider's answer signs in only the browser that asked for it", async () => {
  const { url, atProvider, follow, leave } = await withProvider({ LOWTIDE_OIDC_SIGN_UP: "open" });
  const [asker, other] = [callerOf(url), callerOf(url)];
  const callback = await atProvider(await leave(asker), { subject: "a", email: "new@example.org" });
  expect(await follow(other, callback)).toContain("was not begun");
  await leave(other);
  expect(await follow(other, callback)).toContain("did not sign you in");
  expect(await follow(asker, callback)).toBe("/");
});
