import { expect, test } from "vitest";
import { decodePage } from "./decode-page.ts";

const latin = (text) => Buffer.from(text, "latin1");

test.each([
  ["UTF-8 with no label", Buffer.from("5 €"), undefined],
  ["Windows-1252 with no label", latin("5 \x80"), "text/html"],
  ["a byte order mark over the header", Buffer.from("\ufeff5 €", "utf16le"), "text/html; charset=utf-8"],
  ["the header over the meta tag", latin('<meta charset="utf-8">5 \xa4'), 'text/html; charset="ISO-8859-15"'],
  ["a late meta tag", latin(`${" ".repeat(2000)}<meta charset="windows-1251">5 \x88`), "nonsense"],
])("decodes %s", (_, bytes, contentType) => {
  expect(decodePage(bytes, contentType)).toMatch(/(?:^|>)5 €$/);
});
