import { expect, test } from "vitest";
import { mayBePersonal, reportText } from "./reports.ts";

const context = { signedIn: false, memberPrice: false, coupon: false, deliveryCountry: null };
const report = {
  listingId: "amazon.de:B0C1234567",
  series: "new",
  priceMinor: 16_999,
  currency: "EUR",
  context,
  ruleVersion: "amazon@1",
  at: "2030-01-31T18:00:00.000Z",
  nonce: "0123456789abcdef",
};

test("the signed text keeps its form, since installed extensions outlive a server's version", () => {
  const seenAs = { signedIn: true, memberPrice: false, coupon: true, deliveryCountry: "DE" };
  expect(reportText({ ...report, context: seenAs })).toBe(
    '["lowtide-report-1","amazon.de:B0C1234567","new",16999,"EUR",true,false,true,"DE","amazon@1","2030-01-31T18:00:00.000Z","0123456789abcdef"]',
  );
});

test.each([
  ["amazon.com:X", "US", false],
  ["amazon.co.uk:X", "GB", false],
  ["amazon.com.au:X", "AU", false],
  ["amazon.de:X", "AT", true],
  ["amazon.com.mx:X", "US", true],
])("on %s, delivery to %s may change the price: %s", (listingId, deliveryCountry, expected) => {
  expect(mayBePersonal({ ...report, listingId, context: { ...context, deliveryCountry } })).toBe(expected);
});
