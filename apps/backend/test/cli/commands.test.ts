import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { freshStorage } from "../support/fresh-storage.ts";
import { QUICK_SETTINGS } from "../support/quick-settings.ts";
import { lowtide } from "../support/run-command.ts";
import { BIN } from "../support/serve-process.ts";
import { startSmtpServer } from "../support/smtp-server.ts";
import { callerOf, testServer, tokenOf } from "../support/test-server.ts";

const lastLine = ({ output }) => output.split("\n").at(-1);

async function stoppedInstall() {
  const fresh = await freshStorage();
  onTestFinished(() => fresh.release());
  return { ...QUICK_SETTINGS, ...fresh.environment };
}

test("a user added before the first start can call it, the setup link is still printed, and SIGTERM stops it cleanly", async () => {
  const environment = await stoppedInstall();
  const token = lastLine(await lowtide(environment, "user", "add", "early@example.org", "--print-token"));
  const child = spawn(process.execPath, [BIN, "serve"], { env: { ...process.env, ...environment } });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  child.stdout.on("data", (text) => {
    output += text;
  });
  await expect.poll(() => output).toMatch(/\/setup#\w+\n/);
  const [url] = output.match(/http\S+/);
  expect((await callerOf(url, { authorization: `Bearer ${token}` }).rest("GET", "/me")).body.role).toBe("user");
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("accounts are managed beside a running server", async () => {
  const { environment, url, browser } = await testServer({ roles: ["api"] });
  const user = (...args) => lowtide(environment, "user", ...args);
  const token = lastLine(await user("add", "Late@Example.org", "--role", "maintainer", "--print-token"));
  const { rest } = callerOf(url, { authorization: `Bearer ${token}` });
  const link = lastLine(await user("reset", "late@example.org"));
  await browser().trpc.auth.resetPassword.mutate({ token: tokenOf(link), password: "correct horse" });
  expect((await rest("GET", "/me")).body).toMatchObject({
    email: "late@example.org",
    role: "maintainer",
    hasPassword: true,
  });
  expect(await user("add", "late@example.org")).toEqual({
    status: 1,
    output: "",
    errors: "There is already an account for late@example.org.",
  });
  await user("delete", "late@example.org", "--yes");
  expect((await rest("GET", "/me")).status).toBe(401);
});

test("a mistake gets one line that names it", async () => {
  const { port } = await testServer({ roles: ["api"] });
  const environment = await stoppedInstall();
  const cases = [
    [
      { LOWTIDE_PORT: String(port) },
      ["serve"],
      `Port ${port} on 127.0.0.1 is in use. Stop what uses it, or set LOWTIDE_PORT.`,
    ],
    [{ LOWTIDE_PORT: "http" }, ["serve"], "LOWTIDE_PORT: must be a number"],
    [{ LOWTIDE_SITE_RATE: "0" }, ["serve"], "LOWTIDE_SITE_RATE: must be over 0"],
    [{ LOWTIDE_MANUAL_CHECKS: "1.5" }, ["serve"], "LOWTIDE_MANUAL_CHECKS: must be a whole number"],
    [{}, ["extract", "--batch", "pages"], "--batch reads standard input: `lowtide extract --batch < pages`."],
    [{}, ["import", ".", "--dry-run"], ". is a folder. Name a file."],
    [{}, ["serve", "--roles", "api,cook"], '"cook" is not a role. Choose from api, checker, matcher, notifier.'],
    [{}, ["user", "add", "nobody"], '"nobody" is not an email address.'],
  ];
  for (const [settings, args, errors] of cases) {
    expect(await lowtide({ ...environment, ...settings }, ...args)).toEqual({ status: 1, output: "", errors });
  }
});

test("the doctor passes a sound install, and names a mail server that is down", async () => {
  const smtp = await startSmtpServer();
  const { environment, url } = await testServer({ environment: { LOWTIDE_SMTP_URL: smtp.url } });
  const doctor = () => lowtide({ ...environment, LOWTIDE_PUBLIC_URL: url }, "doctor");
  const sound = await doctor().finally(smtp.close);
  for (const name of ["Server", "Mail", "Storage", "Lag"])
    expect(sound.output).toMatch(new RegExp(`^ok +${name}:`, "m"));
  expect(await doctor()).toMatchObject({
    status: 1,
    output: expect.stringMatching(/^PROBLEM Mail: .*LOWTIDE_SMTP_URL/m),
  });
});
