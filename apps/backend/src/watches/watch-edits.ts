// What a user, or the passing of time, can change in a watch.
import { MAX_MINOR, type WatchKind } from "@lowtide/shared";
import { Refusal } from "../runtime/refusal.ts";
import type { WatchFields } from "./commit-watch.ts";

const TERMS = ["kind", "targetMinor", "percent"] as const;

/** A field that is absent stays as it is, and null clears it. */
export interface WatchEdit {
  kind?: WatchKind;
  targetMinor?: number;
  /** In place of `targetMinor`, while the shop's currency is not known. */
  awaited?: WatchFields["awaited"];
  percent?: number;
  againPercent?: number | null;
  paused?: boolean;
  snoozedUntil?: number | null;
  endsAt?: number | null;
  bought?: boolean;
  channelIds?: string[] | null;
  tags?: string[];
  favourite?: boolean;
}

export function withEdit(watch: WatchFields, edit: WatchEdit, now: number): WatchFields {
  const { paused, snoozedUntil, bought, ...plain } = edit;
  if ((edit.endsAt ?? Number.POSITIVE_INFINITY) <= now)
    throw new Refusal("invalid", "The end date has already passed.");
  if ((snoozedUntil ?? Number.POSITIVE_INFINITY) <= now)
    throw new Refusal("invalid", "A snooze must end in the future.");
  const given = Object.entries(plain).filter(([, value]) => value !== undefined);
  const hasNewTerms = TERMS.some((term) => edit[term] !== undefined && edit[term] !== watch[term]);
  const kept = hasNewTerms ? { ...watch, awaited: undefined, carried: undefined } : watch;
  const edited = withTerms(
    { ...kept, ...Object.fromEntries(given.map(([field, value]) => [field, value ?? undefined])) },
    edit,
  );
  if (bought) return { ...edited, paused: true, snoozedUntil: undefined, boughtAt: now };
  if (snoozedUntil) return { ...edited, paused: true, snoozedUntil, boughtAt: undefined };
  if (paused) return { ...edited, paused: true, snoozedUntil: undefined };
  const resumes =
    paused === false || (bought === false && watch.boughtAt) || (snoozedUntil === null && watch.snoozedUntil);
  if (!resumes) return edited;
  const endsAt = edited.endsAt !== undefined && edited.endsAt > now ? edited.endsAt : undefined;
  return { ...edited, paused: false, snoozedUntil: undefined, boughtAt: undefined, endsAt };
}

function withTerms(watch: WatchFields, edit: WatchEdit): WatchFields {
  const { kind } = watch;
  if (kind !== "under" && edit.targetMinor !== undefined) {
    throw new Refusal("invalid", `A ${kind} watch has no target price. Set its kind to "under" as well.`);
  }
  if (kind !== "percent" && edit.percent !== undefined) {
    throw new Refusal("invalid", `A ${kind} watch has no percent. Set its kind to "percent" as well.`);
  }
  if (kind === "under" && !watch.awaited && !isWholeWithin(watch.targetMinor, MAX_MINOR)) {
    throw new Refusal("invalid", "targetMinor must be a whole number of minor units, more than 0.");
  }
  if (kind === "percent" && !isWholeWithin(watch.percent, 99)) {
    throw new Refusal("invalid", "percent must be a whole number from 1 to 99.");
  }
  if (watch.againPercent !== undefined && !isWholeWithin(watch.againPercent, 99)) {
    throw new Refusal("invalid", "againPercent must be a whole number from 1 to 99.");
  }
  const targetMinor = kind === "under" ? watch.targetMinor : undefined;
  return { ...watch, targetMinor, percent: kind === "percent" ? watch.percent : undefined };
}

function isWholeWithin(value: number | undefined, most: number): boolean {
  return value !== undefined && Number.isInteger(value) && value >= 1 && value <= most;
}

/** When the watch next changes by itself, if it will. */
export function nextTimedChange({ deleted, paused, snoozedUntil, endsAt }: WatchFields): number | undefined {
  if (deleted) return undefined;
  return paused ? snoozedUntil : endsAt;
}

export function atTime(watch: WatchFields, now: number): WatchFields {
  if (watch.endsAt !== undefined && watch.endsAt <= now) return { ...watch, paused: true, snoozedUntil: undefined };
  const wakes = watch.snoozedUntil !== undefined && watch.snoozedUntil <= now;
  return wakes ? { ...watch, paused: false, snoozedUntil: undefined } : watch;
}
