import { startOidcProvider } from "../apps/backend/test/support/oidc-provider.ts";
import { startSmtpServer } from "../apps/backend/test/support/smtp-server.ts";
import { expect, REFUSED, test } from "./support/fixtures.ts";

async function enter(page, fields, button) {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(new RegExp(`^${label}`)).fill(text);
  await page.getByRole("button", { name: button, exact: true }).click();
}

const emptyList = (page) => page.getByText("Nothing is watched yet");

test("a relative joins by invitation, is given a reset link, and leaves", async ({
  page,
  app,
  look,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  const { api } = await app.setUp("admin@example.org");
  const email = "relative@example.org";
  const { link } = await api.invitations.create.mutate({ email });
  await page.goto(link);
  await expect(page.getByLabel("Email")).toHaveValue(email);
  await look("invitation");
  await enter(page, { Password: "first password" }, "Create account");
  await expect(emptyList(page)).toBeVisible();
  await page.goto(link);
  await expect(emptyList(page)).toBeVisible();
  await page.goto("/settings/account");
  await page.getByRole("button", { name: "Sign out" }).click();

  await enter(page, { Email: email, Password: "not the password" }, "Sign in");
  await expect(page.getByRole("alert")).toContainText("password is wrong");
  await page.getByRole("link", { name: "Forgot your password?" }).click();
  await expect(page.getByText("Ask whoever runs it")).toBeVisible();
  const [user] = (await api.users.list.query({ email })).items;
  await page.goto((await api.users.resetLink.mutate({ id: user.id })).link);
  await page.getByLabel("New password").fill("second password");
  await look("reset");
  await enter(page, {}, "Save and sign in");

  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByRole("link", { name: "Account" }).click();
  await page.getByRole("button", { name: "Change password" }).click();
  await enter(page, { "Current password": "second password", "New password": "third password" }, "Save");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByRole("button", { name: "Delete account" }).click();
  await enter(page, { "Current password": "third password" }, "Delete for good");
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
  expect((await api.users.list.query({ email })).items).toEqual([]);
  await page.goto(link);
  await expect(page.getByRole("alert")).toContainText(/invitation/i);
});

test("tokens are made and revoked, and a browser that was signed out notices", async ({
  page,
  app,
  admin,
  request,
  look,
  expectedErrors,
}) => {
  expectedErrors.push(REFUSED);
  await page.goto("/settings/account");
  await page.getByRole("button", { name: "New token" }).click();
  await enter(page, { Name: "Spreadsheet" }, "Create");
  const headers = { authorization: `Bearer ${await page.getByRole("textbox", { name: "Token" }).inputValue()}` };
  const status = async () => (await request.get(`${app.url}/api/v1/watches`, { headers })).status();
  expect(await status()).toBe(200);
  await look("token");
  await page.getByRole("button", { name: "Done" }).click();
  await expect(page.getByRole("region", { name: "Devices" })).toContainText("This one");
  await look("account");
  await page.getByRole("button", { name: "Revoke Spreadsheet" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
  await expect.poll(status).toBe(401);

  await admin.api.auth.signOut.mutate();
  await expect(page.getByText("Your session has ended")).toBeVisible();
  await enter(page, { Email: admin.email, Password: admin.password }, "Sign in");
  await expect(page.getByRole("region", { name: "Devices" })).toBeVisible();
});

const withMail = test.extend({
  smtp: async ({ browserName: _ }, use) => {
    await using smtp = await startSmtpServer();
    await use(smtp);
  },
  environment: ({ smtp }, use) => use({ LOWTIDE_SMTP_URL: smtp.url, LOWTIDE_SIGN_UP: "open" }),
});

withMail("a stranger signs up, and resets their password by email", async ({ page, app, smtp, look }) => {
  await app.setUp("admin@example.org");
  const email = "stranger@example.org";
  await page.goto("/");
  await page.getByRole("link", { name: "Create an account" }).click();
  await expect(page.getByRole("heading", { name: "Create an account" })).toBeVisible();
  await look("sign-up");
  await enter(page, { Email: email, Password: "first password" }, "Create account");
  await expect(emptyList(page)).toBeVisible();

  await page.context().clearCookies();
  await page.goto("/forgot");
  await enter(page, { Email: email }, "Send a reset link");
  const resetLink = () => smtp.mails.map(({ text }) => /http\S+\/reset#\S+/.exec(text)?.[0]).find(Boolean);
  await expect.poll(resetLink).toBeDefined();
  await page.goto(resetLink());
  await enter(page, { "New password": "second password" }, "Save and sign in");
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByRole("button", { name: "Add a channel" }).click();
  await enter(page, {}, "Add");
  await expect(page.getByRole("region", { name: "Channels" }).getByRole("listitem")).toContainText(email);
});

const withProvider = test.extend({
  provider: async ({ browserName: _ }, use) => {
    using provider = await startOidcProvider();
    await use(provider);
  },
  environment: ({ provider }, use) => use({ ...provider.environment, LOWTIDE_OIDC_NAME: "Family login" }),
});

withProvider("a provider signs in those who have an account", async ({ page, app, provider, look }) => {
  const { email } = await app.setUp("admin@example.org");
  provider.serve(app.url);
  // The provider's own forms ask the internet for a font.
  await page.route(/^https:/, (route) => route.fulfill({ contentType: "text/css" }));
  async function signInAs(subject, address) {
    provider.profiles.set(subject, { email: address, email_verified: true });
    await page.context().clearCookies();
    await page.getByRole("link", { name: "Continue with Family login" }).click();
    await page.locator("[name=login]").fill(subject);
    await page.locator("[name=password]").fill("anything");
    await page.getByRole("button", { name: "Sign-in" }).click();
    await page.getByRole("button", { name: "Continue" }).click();
  }
  await page.goto("/");
  await signInAs("stranger", "stranger@example.org");
  await expect(page.getByRole("alert")).toContainText("Signing in with Family login failed");
  await look("provider");
  await signInAs("owner", email);
  await expect(emptyList(page)).toBeVisible();
});
