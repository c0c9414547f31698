// A report is a price that an extension saw. The extension signs it, and the backend checks the same text.
import * as z from "zod";
import { MAX_MINOR } from "./money.ts";
import { SERIES } from "./words.ts";

/** An install is known by its Ed25519 public key: 32 bytes in base64url. */
export const installKeySchema = z.string().regex(/^[\w-]{43}$/, "must be an Ed25519 public key in base64url");

const reportSchema = z.strictObject({
  listingId: z.string().min(1).max(200),
  series: z.enum(SERIES),
  priceMinor: z.int().min(1).max(MAX_MINOR),
  currency: z.string().regex(/^[A-Z]{3}$/),
  context: z.strictObject({
    signedIn: z.boolean(),
    memberPrice: z.boolean(),
    coupon: z.boolean(),
    deliveryCountry: z
      .string()
      .regex(/^[A-Z]{2}$/)
      .nullable(),
  }),
  ruleVersion: z.string().min(1).max(60),
  at: z.iso.datetime(),
  nonce: z.string().regex(/^[\w-]{16,43}$/, "must be 16 to 43 random characters of base64url"),
});

export const signedReportSchema = z.strictObject({
  report: reportSchema,
  key: installKeySchema,
  signature: z.string().regex(/^[\w-]{86}$/, "must be an Ed25519 signature in base64url"),
});

export type Report = z.infer<typeof reportSchema>;
export type SignedReport = z.infer<typeof signedReportSchema>;

/** The signature covers this text's UTF-8. Its first word keeps any other signed text from passing as a report. */
export function reportText({ listingId, series, priceMinor, currency, context, ...rest }: Report): string {
  const seenAs = [context.signedIn, context.memberPrice, context.coupon, context.deliveryCountry];
  const fields = [listingId, series, priceMinor, currency, ...seenAs, rest.ruleVersion, rest.at, rest.nonce];
  return JSON.stringify(["lowtide-report-1", ...fields]);
}

/** `sign` gives the Ed25519 signature of a text, in base64url. */
export function signReport(report: Report, { key, sign }: { key: string; sign(text: string): string }): SignedReport {
  return { report, key, signature: sign(reportText(report)) };
}

/** Whether this visitor may have been shown a price of their own, which a check would not find. */
export function mayBePersonal({
  listingId,
  series,
  context,
}: Pick<Report, "listingId" | "series" | "context">): boolean {
  const isAbroad = context.deliveryCountry !== null && context.deliveryCountry !== homeCountry(listingId);
  return series === "member" || context.memberPrice || context.coupon || isAbroad;
}

function homeCountry(listingId: string): string {
  const ending = /\.([a-z]+):/.exec(listingId)?.[1] ?? "";
  return { com: "US", uk: "GB" }[ending] ?? ending.toUpperCase();
}
