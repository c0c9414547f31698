import * as fc from "fast-check";
import { expect, test } from "vitest";
import { addressRefusal, endpointOf, isPublicAddress, urlRefusal } from "./address-rules.ts";

const SPECIAL = `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.16.0.1 172.31.255.255 192.0.0.1 192.168.1.1
  198.18.0.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::7f00:1 fc00::1 fd12::1 fe80::1 fe80::1%eth0
  fec0::1 ff02::1 ::ffff:10.0.0.1 ::ffff:0:a00:1 64:ff9b::a00:1 64:ff9b:1::808:808 2002:a00:1:: 2001::1 2001:db8::1
  100::1 nonsense`.split(/\s+/);

test.each(SPECIAL)("%s is not public", (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each(["8.8.8.8", "172.32.0.1", "100.128.0.1", "2606:4700::1"])("%s is public", (address) => {
  expect(isPublicAddress(address)).toBe(true);
});

test("an IPv4 address inside an IPv6 one is judged as itself", async () => {
  await fc.assert(
    fc.property(fc.ipV4(), fc.constantFrom("::ffff:", "64:ff9b::"), (address, prefix) => {
      expect(isPublicAddress(prefix + address)).toBe(isPublicAddress(address));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("one private address among a name's is enough to refuse it", () => {
  const endpoint = { hostname: "shop.example", port: 443 };
  expect(addressRefusal(endpoint, ["8.8.8.8"], [])).toBeNull();
  expect(addressRefusal(endpoint, ["8.8.8.8", "10.0.0.1"], [])).toMatch(/shop\.example:443.*LOWTIDE_ALLOW_HOSTS/);
});

test.each([
  ["http://NAS.local/x", "nas.local:80", true],
  ["https://nas.local/x", "nas.local:80", false],
  ["http://[fd00::1]:8080", "[fd00::1]:8080", true],
  ["http://0xa000001:81", "10.0.0.1:81", true],
  ["http://10.0.0.1:82", "10.0.0.1:81", false],
])("%s with %s allowed: %s", (url, allowed, passes) => {
  expect(addressRefusal(endpointOf(new URL(url)), ["10.0.0.1"], [allowed]) === null).toBe(passes);
});

test("only HTTP(S) addresses pass", () => {
  expect(urlRefusal("https://shop.example/a")).toBeNull();
  expect(urlRefusal("ftp://shop.example/a")).toMatch(/not ftp:/);
  expect(urlRefusal("abc")).toMatch(/not a web address/);
});
