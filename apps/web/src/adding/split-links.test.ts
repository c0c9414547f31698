import { expect, test } from "vitest";
import { splitLinks } from "./split-links.ts";

const [kettle, lamp] = ["https://shop.example/kettle?a=1,2", "https://shop.example/lamp"];

test.each([
  ["lines", `${kettle}\r\n\r\n${lamp}\n`, [kettle, lamp]],
  ["commas and spaces", `${kettle}, ${lamp}`, [kettle, lamp]],
  ["a heading and a repeat", `My list\n${kettle}\n${lamp}\n${kettle}`, [kettle, lamp]],
  ["no scheme, and an ASIN", "shop.example/lamp\namazon.de B0C1234567", ["shop.example/lamp", "amazon.de B0C1234567"]],
])("splits a list with %s", (_, text, entries) => {
  expect(splitLinks(text)).toEqual(entries);
});

test.each([`Look at this!\nSteel kettle 1.7 l\n${kettle}`, `Kettle ${kettle} Get our app ${lamp}`, "not a link"])(
  "leaves %j whole, for the server to read",
  (text) => {
    expect(splitLinks(text)).toEqual([text]);
  },
);
