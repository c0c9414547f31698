import { expect, test } from "vitest";
import { readServerAddress } from "./server-address.ts";

test.each([
  [" 192.168.1.20:4780 ", "http://192.168.1.20:4780"],
  ["nas", "http://nas"],
  ["Nas.Local/settings", "http://nas.local"],
  ["[::1]:4780", "http://[::1]:4780"],
  ["prices.example.org", "https://prices.example.org"],
  ["prices.example.org:443", "https://prices.example.org"],
  ["nas:443/settings", "https://nas"],
  ["prices.example.org:80", "http://prices.example.org"],
  ["prices.example.org:4780", "http://prices.example.org:4780"],
  ["HTTP://prices.example.org/setup#secret", "http://prices.example.org"],
])("%s is the server %s", (typed, origin) => {
  expect(readServerAddress(typed)).toBe(origin);
});

test.each(["", "my server", "ftp://nas", "me@example.org", "https://*.example.org"])("%j is refused", (typed) => {
  expect(() => readServerAddress(typed)).toThrow("such as");
});
