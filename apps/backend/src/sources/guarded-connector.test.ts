import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect } from "node:net";
import { getCACertificates, setDefaultCACertificates } from "node:tls";
import { generate } from "selfsigned";
import { expect, onTestFinished, test, vi } from "vitest";
import { createGuardedClient } from "./guarded-client.ts";

// Tests stay on loopback, so here one name there stands for a public shop.
vi.mock("./address-rules.ts", async (original) => {
  const rules = await original();
  const addressRefusal = (endpoint, ...rest) =>
    endpoint.hostname === "localhost" ? null : rules.addressRefusal(endpoint, ...rest);
  return { ...rules, addressRefusal };
});

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return server.address().port;
}

async function secureShop(name) {
  const extensions = [{ name: "subjectAltName", altNames: [{ type: 2, value: name }] }];
  const options = { keyType: "ec", algorithm: "sha256", extensions };
  const { cert, private: key } = await generate([{ name: "commonName", value: name }], options);
  const trusted = getCACertificates();
  setDefaultCACertificates([cert]);
  onTestFinished(() => setDefaultCACertificates(trusted));
  return listening(createSecureServer({ cert, key }, (request, response) => response.end(request.socket.servername)));
}

async function startProxy(shopPort) {
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url, headers }, socket) => {
    tunnels.push(url);
    socket.on("error", () => {});
    if (headers["proxy-authorization"] !== `Basic ${btoa("me:p@ss")}`) return socket.end("HTTP/1.1 407 No\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(shopPort, "127.0.0.1").on("error", () => {})).pipe(socket);
  });
  const port = await listening(proxy);
  return { tunnels, url: `http://me:p%40ss@127.0.0.1:${port}` };
}

function fetchWith(settings, url) {
  const client = createGuardedClient({ allowHosts: [], ...settings });
  return client.request({ url }).finally(() => client.close());
}

test.each([false, true])("a certificate must be for the shop's name (through a proxy: %s)", async (proxied) => {
  async function fetchFrom(name) {
    const port = await secureShop(name);
    return fetchWith({ proxyUrl: proxied ? (await startProxy(port)).url : undefined }, `https://localhost:${port}/`);
  }
  expect(String((await fetchFrom("localhost")).body)).toBe("localhost");
  expect(await fetchFrom("other.example")).toMatchObject({ message: expect.stringContaining("does not match") });
});

test("a proxy is given the checked address and never a name; private hosts never reach it", async () => {
  const port = await listening(createServer((_, response) => response.end()));
  const { tunnels, url: proxyUrl } = await startProxy(port);
  const host = `127.0.0.1:${port}`;
  expect(await fetchWith({ proxyUrl }, `http://${host}/`)).toMatchObject({ outcome: "refused" });
  expect(await fetchWith({ proxyUrl, allowHosts: [host] }, `http://${host}/`)).toMatchObject({ status: 200 });
  expect(tunnels).toEqual([]);
  expect(await fetchWith({ proxyUrl }, `http://localhost:${port}/`)).toMatchObject({ status: 200 });
  expect(tunnels).toEqual([host]);

  const { message } = await fetchWith({ proxyUrl: proxyUrl.replace("p%40ss", "wrong") }, `http://localhost:${port}/`);
  expect(message).toMatch(/proxy answered 407/);
});
