import { minorToDecimal, unambiguous } from "@lowtide/shared";
import type * as z from "zod";
import { Refusal } from "../../runtime/refusal.ts";
import {
  exportedAlerts,
  exportedFile,
  exportedGroup,
  exportedHistory,
  exportedNotice,
  exportedWatch,
} from "../export-format.ts";
import type { DraftAccount, DraftGroup, DraftWatch } from "../reading.ts";
import { type Collector, firstIssue } from "./collector.ts";

export function readOwnExport(collector: Collector, json: unknown): void {
  const { data: file, error } = exportedFile.safeParse(json);
  if (!file) throw new Refusal("invalid", firstIssue(error));
  const account: DraftAccount = { settings: file.settings, inboxSeenAt: file.inboxSeenAt, notices: [] };
  const groups: DraftGroup[] = [];
  Object.assign(collector.reading, { format: "Lowtide export", account, groups });
  collector.note("The settings in this file replace yours.");
  if (file.channels.length > 0) collector.note("Channels hold secrets, so an export only names them. Add them again.");

  collector.each("Watch", file.watches, exportedWatch, ({ id, url, ...watch }, place) =>
    collector.add({ place, link: url, formerId: id, watch: draftOf(watch) }),
  );
  collector.each("History", file.history, exportedHistory, ({ url, ...history }, place) =>
    collector.add({ place, link: url, history: [history] }),
  );
  // An alert that was still to be sent fires afresh, if it is still true.
  collector.each("Alerts", file.alerts, exportedAlerts, ({ url, alerts }, place) =>
    collector.add({ place, link: url, alerts: alerts.filter(({ status }) => status !== "pending") }),
  );
  collector.each("Group", file.groups, exportedGroup, ({ urls, ...group }, place) => {
    for (const link of urls) collector.add({ place, link });
    groups.push({ ...group, links: urls });
  });
  collector.each("Notice", file.notices, exportedNotice, (notice) => account.notices.push(notice));
}

/** Amounts wait for the currency here too: from another server, a shop may show another. */
function draftOf(watch: Omit<z.infer<typeof exportedWatch>, "id" | "url">): DraftWatch {
  const { currency, state, targetMinor, baseMinor, toldMinor, ...fields } = watch;
  if (!currency || fields.awaited?.target) return fields;
  const isUnder = fields.kind === "under";
  const target = isUnder ? unambiguous(minorToDecimal(targetMinor ?? 0, currency)) : undefined;
  const isJudged = state !== "PENDING" && (fields.kind === "restock" || typeof targetMinor === "number");
  const moving = isUnder || fields.kind === "restock" ? undefined : (targetMinor ?? undefined);
  const carried = isJudged ? { state, targetMinor: moving, baseMinor, toldMinor } : undefined;
  return { ...fields, carried, awaited: isUnder || carried ? { target, currency } : undefined };
}
