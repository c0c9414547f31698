import * as z from "zod";
import { localTime } from "./time-zones.ts";

const accepts = (use: (text: string) => unknown) => (text: string) => {
  try {
    return Boolean(use(text));
  } catch {
    return false;
  }
};

export const passwordField = z.string().max(1000);
export const newPasswordField = passwordField.min(8, "must have at least 8 characters");
export const tokenField = z.string().max(200);
export const timeZoneField = z
  .string()
  .max(100)
  .refine(
    accepts((timeZone) => localTime(0, timeZone)),
    "must be a zone such as Europe/Berlin",
  );
export const localeField = z
  .string()
  .max(35)
  .refine(accepts(Intl.getCanonicalLocales), "must be a language tag such as de-DE");

/** What a browser knows of a new user. A value that cannot be used must not stop them from joining. */
export const newcomerFields = {
  password: newPasswordField,
  timeZone: timeZoneField.optional().catch(undefined),
  locale: localeField.optional().catch(undefined),
};
