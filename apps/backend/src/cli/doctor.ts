import { existsSync } from "node:fs";
import { SECOND } from "@lowtide/shared";
import { beginJourney } from "../accounts/oidc.ts";
import { hasAdmin } from "../accounts/staff.ts";
import { isHttps } from "../api/origin-rules.ts";
import { openTransport } from "../notify/channels/mailer.ts";
import type { Context } from "../runtime/context.ts";
import { listDeadLetters } from "../runtime/dead-letters.ts";
import { freeBytes } from "../runtime/monitoring/disk.ts";
import { readLag } from "../runtime/monitoring/lag.ts";
import { parseSettings, type Settings } from "../runtime/settings/settings.ts";
import { VERSION } from "../runtime/version.ts";
import { findBrowser } from "../sources/rendering/browser-pool.ts";
import { databasePath, explainFault, fileDamage, RESTORE_ADVICE } from "../storage/embedded-file.ts";
import { withContext } from "./with-context.ts";

const MEGABYTE = 1024 * 1024;
const LEAST_FREE = 500 * MEGABYTE;
const LONGEST_LAG_SECONDS = 300;

/** A note is a feature that is off. A check that throws has found a problem. */
type Finding = ["ok" | "note", string];

/** Prints a line for each check, and ends with status 1 if any found a problem. */
export async function runDoctor(): Promise<void> {
  const settings = parseSettings(process.env);
  const path = databasePath(settings.dataDir);
  console.log(`Lowtide ${VERSION} on Node ${process.versions.node}`);
  await report("Server", () => checkServer(settings));
  await report("Mail", () => checkMail(settings));
  await report("Browser", async () => {
    const browser = findBrowser(settings.browser);
    return browser ? ["ok", browser] : ["note", "None. Pages that need scripts to show a price cannot be read."];
  });
  if (!settings.cluster && !existsSync(path))
    return report("Storage", async () => ["note", `${path} does not exist yet.`]);
  if (!settings.cluster) await report("Disk", () => checkDisk(settings));
  await report("Storage", async () => {
    const damage = settings.cluster ? undefined : fileDamage(path);
    if (damage) throw new Error(`${path} is damaged (${damage}). ${RESTORE_ADVICE}`);
    await withContext(checkData);
    return ["ok", settings.cluster ? "Redis and the CQL server answer." : `${path} is whole.`];
  });
}

async function report(name: string, check: () => Promise<Finding>): Promise<void> {
  const [verdict, text] = await check().catch((error: Error) => {
    process.exitCode = 1;
    return ["PROBLEM", explainFault(error)] as const;
  });
  console.log(`${verdict.padEnd(8)}${name}: ${text}`);
}

async function checkServer(settings: Settings): Promise<Finding> {
  const { publicUrl } = settings;
  const response = await fetch(`${publicUrl}/api/v1/me`, { signal: AbortSignal.timeout(5 * SECOND) }).catch(
    (error: Error) => (error.cause as NodeJS.ErrnoException | undefined)?.code ?? error.name,
  );
  if (typeof response === "string") return ["note", `Nothing answers at ${publicUrl} (${response}).`];
  if (response.status !== 401) {
    throw new Error(`${publicUrl} answers ${response.status}. Check LOWTIDE_PUBLIC_URL, and the proxy's Host header.`);
  }
  if (isHttps(settings) && settings.trustedProxies.length === 0) {
    return ["note", `${publicUrl} answers. Set LOWTIDE_TRUSTED_PROXIES, or all visitors share one address's limits.`];
  }
  return ["ok", `${publicUrl} answers.`];
}

async function checkMail({ smtpUrl }: Settings): Promise<Finding> {
  if (!smtpUrl) return ["note", "No email is sent. Set LOWTIDE_SMTP_URL to turn it on."];
  const transport = await openTransport(smtpUrl);
  try {
    await transport.verify();
    return ["ok", `${new URL(smtpUrl).host} lets Lowtide in.`];
  } catch (cause) {
    throw new Error(`The server in LOWTIDE_SMTP_URL cannot be used: ${(cause as Error).message}`, { cause });
  } finally {
    transport.close();
  }
}

async function checkDisk({ dataDir }: Settings): Promise<Finding> {
  const bytes = await freeBytes(dataDir);
  const free = `${Math.floor(bytes / MEGABYTE)} MB are free in ${dataDir}.`;
  if (bytes < LEAST_FREE) throw new Error(`Only ${free}`);
  return ["ok", free];
}

async function checkData(context: Context): Promise<void> {
  await report("Accounts", async () =>
    (await hasAdmin(context))
      ? ["ok", "There is an admin."]
      : ["note", "No admin yet. Open the link that `lowtide serve` prints."],
  );
  const { oidc } = context.settings;
  if (oidc)
    await report("Sign-in provider", () => beginJourney(context, "").then(() => ["ok", `${oidc.issuer} answers.`]));
  await report("Lag", async () => {
    const late = (await readLag(context)).find(({ oldestSeconds }) => oldestSeconds > LONGEST_LAG_SECONDS);
    if (!late) return ["ok", "No work is late."];
    const minutes = Math.round(late.oldestSeconds / 60);
    throw new Error(`Work in ${late.name} has waited ${minutes} min. Are the matcher and the notifier running?`);
  });
  await report("Dead letters", async () => {
    const { length } = await listDeadLetters(context);
    if (length > 0) throw new Error(`${length}. See \`lowtide dead-letters list\`.`);
    return ["ok", "None."];
  });
}
