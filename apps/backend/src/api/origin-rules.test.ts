import { expect, test } from "vitest";
import { networkOf } from "./admit.ts";
import { isOwnHost, isOwnOrigin } from "./origin-rules.ts";

const laptop = { host: "127.0.0.1", port: 4780, publicUrl: "http://127.0.0.1:4780" };
const home = { host: "0.0.0.0", port: 4780, publicUrl: "http://nas.local:4780" };
const proxied = { host: "127.0.0.1", port: 4780, publicUrl: "https://prices.example.org" };

test.each([
  [laptop, "localhost:4780", true],
  [laptop, "[::1]:4780", true],
  [laptop, "192.168.1.5:4780", false],
  [laptop, "localhost.example.org", false],
  [laptop, "other.example@localhost", false],
  [laptop, undefined, false],
  [home, "NAS.local:4780", true],
  [home, "192.168.1.5:8080", true],
  [home, "other.example:4780", false],
  [proxied, "prices.example.org", true],
  [proxied, "127.0.0.1:4780", true],
])("%o takes the Host %s: %s", (place, host, expected) => {
  expect(isOwnHost(place, host)).toBe(expected);
});

test.each([
  [laptop, "http://localhost:4780", "127.0.0.1:4780", true],
  [laptop, "http://localhost:3000", "localhost:4780", false],
  [home, "http://192.168.1.5:8080", "192.168.1.5:8080", true],
  [home, "http://192.168.1.6:8080", "192.168.1.5:8080", false],
  [proxied, "https://prices.example.org", "127.0.0.1:4780", true],
  [proxied, "http://prices.example.org", "prices.example.org", false],
])("%o takes the Origin %s at %s: %s", (place, origin, host, expected) => {
  expect(isOwnOrigin(place, { origin, host })).toBe(expected);
});

test("limits count an IPv6 network as one caller, and a mapped address as itself", () => {
  expect(networkOf("2001:db8:1:2::5")).toBe(networkOf("2001:db8:1:2:ffff::9"));
  expect(networkOf("2001:db8:1:3::5")).not.toBe(networkOf("2001:db8:1:2::5"));
  expect(networkOf("::ffff:192.0.2.7")).toBe("192.0.2.7");
});
