import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Agent, fetch, request } from "undici";
import { expect, onTestFinished, test } from "vitest";
import { callerOf, refusal, testServer, tokenOf } from "../support/test-server.ts";

const account = { email: "owner@example.org", password: "correct horse" };

/** The `location` block that the manual tells operators to use. */
function documentedLocation(port) {
  const manual = readFileSync(new URL("../../../../docs/self-hosting.md", import.meta.url), "utf8");
  return /location \/ \{[^}]+\}/.exec(manual)[0].replace("4780", port);
}

async function behindNginx(environment) {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  const url = `https://127.0.0.1:${port}`;
  const server = await testServer({ roles: ["api"], environment: { LOWTIDE_PUBLIC_URL: url, ...environment } });
  const cwd = mkdtempSync(join(tmpdir(), "lowtide-nginx-"));
  const certify =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem -subj /CN=test";
  execFileSync("openssl", [...certify.split(" "), "-addext", "subjectAltName=IP:127.0.0.1"], { cwd, stdio: "pipe" });
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path scratch;`);
  const site = `listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;`;
  const http = `access_log off; ${scratch.join(" ")} server { ${site} ${documentedLocation(server.port)} }`;
  writeFileSync(join(cwd, "nginx.conf"), `daemon off; master_process off; pid nginx.pid; events {} http { ${http} }`);
  await once(probe.close(), "close");
  const nginx = spawn("nginx", ["-p", cwd, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  await once(nginx, "spawn");
  onTestFinished(() => {
    nginx.kill("SIGKILL");
    rmSync(cwd, { recursive: true });
  });

  function visitor(localAddress, headers = {}) {
    const dispatcher = new Agent({ localAddress, connect: { ca: readFileSync(join(cwd, "cert.pem")) } });
    return callerOf(url, { origin: url, ...headers }, (address, init) => fetch(address, { ...init, dispatcher }));
  }
  await expect.poll(async () => (await visitor("127.0.0.2").send("/healthz")).status).toBe(200);
  return { ...server, visitor };
}

test("behind nginx with TLS, links are public, the cookie is Secure, and plain HTTP origins are refused", async () => {
  const { visitor, url, setupLink } = await behindNginx({});
  expect(setupLink.startsWith(`${url}/setup#`)).toBe(true);
  const browser = visitor("127.0.0.2");
  const body = JSON.stringify({ token: tokenOf(setupLink), ...account });
  const { headers } = await browser.send("/trpc/auth.setUp", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  expect(headers.get("set-cookie")).toMatch(/^__Host-.*; Secure/);
  expect(headers.get("strict-transport-security")).toContain("max-age");
  expect((await browser.trpc.invitations.create.mutate()).link.startsWith(`${url}/invitation#`)).toBe(true);
  const plain = visitor("127.0.0.2", { origin: url.replace("https", "http") });
  await expect(plain.trpc.auth.signIn.mutate(account)).rejects.toMatchObject(refusal(403, "LOWTIDE_PUBLIC_URL"));
});

test("limits count the visitor that a trusted proxy names, and not what the visitor claims", async () => {
  const { visitor } = await behindNginx({ LOWTIDE_TRUSTED_PROXIES: "127.0.0.1", LOWTIDE_API_RATE: "0.01" });
  const statusFrom = async (...from) => (await visitor(...from).send("/trpc/auth.status")).status;
  expect(await statusFrom("127.0.0.2")).toBe(200);
  expect(await statusFrom("127.0.0.2", { "x-forwarded-for": "192.0.2.1" })).toBe(429);
  expect(await statusFrom("127.0.0.3")).toBe(200);
});

test("over plain HTTP on a home network, a browser signs in, and forwarded addresses are ignored", async () => {
  const origin = "http://nas.local:4780";
  const environment = { LOWTIDE_PUBLIC_URL: origin, LOWTIDE_API_RATE: "0.01" };
  const { localUrl, setupLink } = await testServer({ roles: ["api"], environment });
  const post = (path, input, headers = {}) =>
    request(`${localUrl}/trpc/${path}`, {
      method: "POST",
      headers: { host: "nas.local:4780", origin, "content-type": "application/json", ...headers },
      body: JSON.stringify(input),
    });
  const cookie = String((await post("auth.setUp", { token: tokenOf(setupLink), ...account })).headers["set-cookie"]);
  expect(cookie).not.toContain("Secure");
  expect((await post("me.update", { digestSeconds: 0 }, { cookie: cookie.split(";")[0] })).statusCode).toBe(200);
  expect((await post("auth.signIn", account, { "x-forwarded-for": "192.0.2.1" })).statusCode).toBe(429);
});
