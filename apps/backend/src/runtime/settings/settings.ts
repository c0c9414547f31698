import { publicKeySchema } from "@lowtide/extractors/bundle";
import envPaths from "env-paths";
import * as z from "zod";
import { type AccessSettings, accessEnvironment, accessSettings } from "./access-settings.ts";
import { commaList } from "./comma-list.ts";
import { aboveZero, wholeNumber, zeroOrMore } from "./numbers.ts";
import { ownUrl } from "./own-address.ts";
import { type RetailerSettings, retailerEnvironment, retailerSettings } from "./retailer-settings.ts";

const url = (protocol: RegExp, example: string) => z.url({ protocol, error: `must be an address such as ${example}` });

const environmentSchema = z.object({
  LOWTIDE_HOST: z.string().default("127.0.0.1"),
  LOWTIDE_PORT: wholeNumber.max(65535, "must be at most 65535").default(4780),
  LOWTIDE_PUBLIC_URL: url(/^https?$/, "https://prices.example.org")
    .refine(
      (text) => /^[^/]+\/\/[^/?#@]+\/*$/.test(text),
      "must have no path: give Lowtide a host name or a port of its own",
    )
    .optional(),
  ...accessEnvironment.shape,
  LOWTIDE_DEMO: z.stringbool().default(false),
  LOWTIDE_DATA_DIR: z.string().default(envPaths("lowtide", { suffix: "" }).data),
  LOWTIDE_REDIS_URL: z.string().optional(),
  LOWTIDE_CQL_URL: z.string().optional(),
  LOWTIDE_SMTP_URL: url(/^smtps?$/, "smtp://user:password@mail.example.org:587").optional(),
  LOWTIDE_MAIL_FROM: z.email({ pattern: z.regexes.html5Email, error: "must be a bare email address" }).optional(),
  LOWTIDE_ALLOW_HOSTS: commaList
    .pipe(
      z.array(
        z
          .string()
          .toLowerCase()
          .regex(/^[^/\s]+:\d{1,5}$/, "must list host:port pairs, such as 192.168.1.5:8080"),
      ),
    )
    .default([]),
  LOWTIDE_PROXY_URL: url(/^https?$/, "http://user:password@proxy.example.org:3128").optional(),
  LOWTIDE_BROWSER: z.string().optional(),
  ...retailerEnvironment.shape,
  LOWTIDE_RULES_KEYS: commaList.pipe(z.array(publicKeySchema)).default([]),
  LOWTIDE_RULES_FEED_URL: url(/^https?$/, "https://prices.example.org/api/v1/rules/bundles").optional(),
  LOWTIDE_RULES_FEED_KEY: publicKeySchema.optional(),
  LOWTIDE_SITE_RATE: aboveZero.default(0.1),
  LOWTIDE_CHECK_BUDGET: aboveZero.default(15_000),
  LOWTIDE_API_RATE: zeroOrMore.default(50),
  LOWTIDE_MANUAL_CHECKS: wholeNumber.default(10),
  LOWTIDE_DISCOVERIES: wholeNumber.default(200),
  LOWTIDE_ALERT_RATE: zeroOrMore.default(20_000),
  LOWTIDE_LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
});

export interface Settings extends AccessSettings {
  host: string;
  port: number;
  /** With no trailing slash. */
  publicUrl: string;
  /** Only a label in the app. */
  demo: boolean;
  dataDir: string;
  cluster?: { redisUrl: string; cqlUrl: string };
  smtpUrl?: string;
  mailFrom?: string;
  /** Private `host:port` pairs that users' links and channels may name. */
  allowHosts: string[];
  proxyUrl?: string;
  /** The Chromium that renders pages: a command, a path, or `off`. Unset, it is looked for on PATH. */
  browser?: string;
  retailers: RetailerSettings;
  /** The maintainers' public keys. With none, the backend signs rules with a key of its own. */
  ruleKeys: string[];
  ruleFeed?: { url: string; key: string };
  siteRate: number;
  /** Ordinary checks a second, over all sources and processes. */
  checkBudget: number;
  apiRate: number;
  manualChecks: number;
  /** Unknown listings that reports may add in a day. */
  discoveries: number;
  /** Alerts a second from large crossings, over all processes. 0 lifts the quota. */
  alertRate: number;
  logLevel: string;
}

/** The one place that reads the environment. An empty value counts as unset. */
export function parseSettings(environment: Record<string, string | undefined>): Settings {
  const parsed = environmentSchema.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, text]) => text)),
  );
  if (!parsed.success) {
    throw new Error(parsed.error.issues.map((issue) => `${String(issue.path[0])}: ${issue.message}`).join("\n"));
  }
  const values = parsed.data;
  const { LOWTIDE_HOST: host, LOWTIDE_PORT: port, LOWTIDE_REDIS_URL: redisUrl, LOWTIDE_CQL_URL: cqlUrl } = values;
  if (Boolean(redisUrl) !== Boolean(cqlUrl)) {
    throw new Error("Set both LOWTIDE_REDIS_URL and LOWTIDE_CQL_URL for cluster storage, or neither for SQLite.");
  }
  const { LOWTIDE_RULES_FEED_URL: feedUrl, LOWTIDE_RULES_FEED_KEY: feedKey } = values;
  if (Boolean(feedUrl) !== Boolean(feedKey)) {
    throw new Error(
      "Set both LOWTIDE_RULES_FEED_URL and LOWTIDE_RULES_FEED_KEY to follow a feed of rules, or neither.",
    );
  }
  return {
    host,
    port,
    publicUrl: (values.LOWTIDE_PUBLIC_URL ?? ownUrl(host, port)).replace(/\/+$/, ""),
    ...accessSettings(values),
    demo: values.LOWTIDE_DEMO,
    dataDir: values.LOWTIDE_DATA_DIR,
    cluster: redisUrl && cqlUrl ? { redisUrl, cqlUrl } : undefined,
    smtpUrl: values.LOWTIDE_SMTP_URL,
    mailFrom: values.LOWTIDE_MAIL_FROM,
    allowHosts: values.LOWTIDE_ALLOW_HOSTS,
    proxyUrl: values.LOWTIDE_PROXY_URL,
    browser: values.LOWTIDE_BROWSER,
    retailers: retailerSettings(values),
    ruleKeys: values.LOWTIDE_RULES_KEYS,
    ruleFeed: feedUrl && feedKey ? { url: feedUrl, key: feedKey } : undefined,
    siteRate: values.LOWTIDE_SITE_RATE,
    checkBudget: values.LOWTIDE_CHECK_BUDGET,
    apiRate: values.LOWTIDE_API_RATE,
    manualChecks: values.LOWTIDE_MANUAL_CHECKS,
    discoveries: values.LOWTIDE_DISCOVERIES,
    alertRate: values.LOWTIDE_ALERT_RATE,
    logLevel: values.LOWTIDE_LOG_LEVEL,
  };
}
