// The JSON that Lowtide exports and reads again. Amounts are minor units, and times are ISO 8601.

import { CURRENCY_CODES, MAX_MINOR, SERIES, WATCH_KINDS } from "@lowtide/shared";
import * as z from "zod";
import { settingsInput } from "../accounts/user-settings.ts";
import { groupNameField, MOST_IN_A_GROUP } from "../groups/manage-groups.ts";
import { gapField, idField, percentField, timeInput } from "../runtime/fields.ts";
import { NEW_ID } from "../runtime/ids.ts";
import { WITHDRAWAL_REASONS } from "../storage/records/alerts.ts";
import { isPlausibleTime } from "./read/history.ts";

export const EXPORT_FORMAT = "lowtide";
export const EXPORT_VERSION = 1;

const url = z.string();
const currency = z.string().refine((code) => CURRENCY_CODES.has(code), "Must be a currency code");
const minor = z.int().min(0).max(MAX_MINOR);
const series = z.enum(SERIES);
const pastTime = timeInput.refine(isPlausibleTime, "Must be in this century");

export const exportedWatch = z
  .object({
    id: idField.optional(),
    url,
    currency: currency.nullish(),
    series,
    kind: z.enum(WATCH_KINDS),
    state: z.enum(["PENDING", "ARMED", "MET"]).default("PENDING"),
    /** The target in force, also of a `percent` or `lowest` watch. */
    targetMinor: minor.nullish(),
    baseMinor: minor.optional(),
    toldMinor: minor.optional(),
    awaited: z
      .object({
        target: z.string().max(60).optional(),
        currency: currency.optional(),
        problem: z.string().max(300).optional(),
      })
      .optional(),
    percent: percentField.optional(),
    againPercent: percentField.optional(),
    paused: z.boolean().default(false),
    favourite: z.boolean().optional(),
    tags: z.array(z.string()).optional(),
    channelIds: z.array(idField).max(20).optional(),
    createdAt: pastTime.optional(),
    snoozedUntil: timeInput.optional(),
    endsAt: timeInput.optional(),
    boughtAt: timeInput.optional(),
  })
  .refine(
    ({ kind, awaited, targetMinor, currency }) => kind !== "under" || awaited?.target || (targetMinor && currency),
    "An under watch needs targetMinor and currency",
  );

export const exportedHistory = z.object({
  url,
  series,
  source: z.string().min(1).max(100),
  currency,
  points: z.array(z.tuple([pastTime, z.union([minor, gapField])])),
});

export const exportedAlerts = z.object({
  url,
  alerts: z.array(
    z.object({
      id: z.string().regex(/^\w{1,64}$/),
      watchId: idField,
      epoch: z.int().min(0),
      position: z.int().min(1),
      series,
      priceMinor: minor,
      previousMinor: minor.nullable(),
      targetMinor: minor.nullable(),
      toldMinor: minor.optional(),
      status: z.enum(["pending", "sent", "withdrawn"]),
      withdrawnFor: z.enum(WITHDRAWAL_REASONS).optional(),
      sentAt: pastTime.optional(),
    }),
  ),
});

export const exportedGroup = z.object({
  name: groupNameField,
  currency: currency.optional(),
  urls: z.array(url).max(MOST_IN_A_GROUP),
});

export const exportedNotice = z.object({
  id: z.string().regex(NEW_ID),
  createdAt: pastTime,
  expiresAt: pastTime,
  title: z.string().max(3000),
  text: z.string().max(10_000),
});

const list = z.array(z.unknown()).default([]);

/** Its lists are read item by item, so that a bad item costs no other. */
export const exportedFile = z.object({
  version: z.int().max(EXPORT_VERSION, "It was written by a newer Lowtide. Upgrade this one"),
  settings: settingsInput.default({}),
  inboxSeenAt: pastTime.optional(),
  channels: list,
  watches: list,
  history: list,
  alerts: list,
  groups: list,
  notices: list,
});
