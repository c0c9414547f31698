// Every table and queue. A released key or mode never changes; a new table also needs a line in migrations.ts.
import type { Closing, Credential, Invitation, Login, Staff, User } from "./records/accounts.ts";
import type { Alert, DeadLetter, Mailbox, Notice, NoticeCause, NotifyJob } from "./records/alerts.ts";
import type { Channel, FeedEntry, SigningKey } from "./records/channels.ts";
import type { Assignment, Heartbeat, Progress } from "./records/cluster.ts";
import type { ExchangeRates, Group } from "./records/groups.ts";
import type { Rollup } from "./records/history.ts";
import type { ChangePoint, Listing } from "./records/listings.ts";
import type { BaselineReset } from "./records/log-events.ts";
import type { IndexRow, SeriesState, WatchRecord } from "./records/matching.ts";
import type { Install, PrivateYear } from "./records/reports.ts";
import type { HealthCount, ListingAlias, PendingMark, RuleState, StoredBundle, Sweep } from "./records/rules.ts";
import type { Favourite, Policy } from "./records/schedule.ts";
import type { ImportTurn, ListingWatch, Watch, WatchIntent } from "./records/watches.ts";
import type { Queue } from "./storage.ts";
import { type AnyTable, defineTable, type TableDefinition } from "./table.ts";

export const TABLES = {
  listings: defineTable<Listing>()({ name: "listings", mode: "swap", partition: { id: "text" } }),
  history: defineTable<ChangePoint>()({
    name: "history",
    mode: "stamped",
    partition: { listingId: "text", series: "text", year: "integer" },
    sort: { at: "integer" },
  }),
  rollups: defineTable<Rollup>()({
    name: "rollups",
    mode: "stamped",
    partition: { listingId: "text", series: "text" },
    sort: { year: "integer" },
  }),
  policies: defineTable<Policy>()({ name: "policies", mode: "swap", partition: { name: "text" } }),
  favourites: defineTable<Favourite>()({
    name: "favourites",
    mode: "last",
    partition: { listingId: "text" },
    sort: { watchId: "text" },
  }),
  watches: defineTable<Watch>()({ name: "watches", mode: "swap", partition: { userId: "text" }, sort: { id: "text" } }),
  listingWatches: defineTable<ListingWatch>()({
    name: "listing_watches",
    mode: "last",
    partition: { userId: "text" },
    sort: { listingId: "text", watchId: "text" },
  }),
  importTurns: defineTable<ImportTurn>()({ name: "import_turns", mode: "swap", partition: { userId: "text" } }),
  groups: defineTable<Group>()({
    name: "listing_groups",
    mode: "swap",
    partition: { userId: "text" },
    sort: { id: "text" },
  }),
  exchangeRates: defineTable<ExchangeRates>()({ name: "exchange_rates", mode: "last", partition: { source: "text" } }),
  seriesStates: defineTable<SeriesState>()({
    name: "series_states",
    mode: "swap",
    partition: { listingId: "text" },
    sort: { series: "text" },
    amendedBy: "position",
  }),
  watchRecords: defineTable<WatchRecord>()({
    name: "watch_records",
    mode: "stamped",
    partition: { userId: "text" },
    sort: { watchId: "text" },
  }),
  watchIndex: defineTable<IndexRow>()({
    name: "watch_index",
    mode: "stamped",
    partition: { listingId: "text", series: "text", sub: "integer" },
    sort: { place: "integer", watchId: "text", purpose: "text" },
  }),
  alerts: defineTable<Alert>()({
    name: "alerts",
    mode: "stamped",
    partition: { userId: "text" },
    sort: { position: "integer", id: "text" },
  }),
  notices: defineTable<Notice>()({
    name: "notices",
    mode: "swap",
    partition: { userId: "text" },
    sort: { id: "text" },
  }),
  noticeCauses: defineTable<NoticeCause>()({
    name: "notice_causes",
    mode: "swap",
    partition: { userId: "text" },
    sort: { id: "text" },
  }),
  mailboxes: defineTable<Mailbox>()({ name: "mailboxes", mode: "stamped", partition: { userId: "text" } }),
  channels: defineTable<Channel>()({
    name: "channels",
    mode: "swap",
    partition: { userId: "text" },
    sort: { id: "text" },
  }),
  feedEntries: defineTable<FeedEntry>()({
    name: "feed_entries",
    mode: "last",
    partition: { userId: "text" },
    sort: { channelId: "text", at: "integer", id: "text" },
  }),
  signingKeys: defineTable<SigningKey>()({ name: "signing_keys", mode: "swap", partition: { purpose: "text" } }),
  assignments: defineTable<Assignment>()({ name: "assignments", mode: "swap", partition: { work: "text" } }),
  heartbeats: defineTable<Heartbeat>()({ name: "heartbeats", mode: "swap", partition: { member: "text" } }),
  progress: defineTable<Progress>()({ name: "progress", mode: "swap", partition: { job: "text" } }),
  ruleStates: defineTable<RuleState>()({ name: "rule_states", mode: "swap", partition: { id: "text" } }),
  ruleBundles: defineTable<StoredBundle>()({ name: "rule_bundles", mode: "last", partition: { digest: "text" } }),
  listingAliases: defineTable<ListingAlias>()({ name: "listing_aliases", mode: "last", partition: { alias: "text" } }),
  healthCounts: defineTable<HealthCount>()({
    name: "health_counts",
    mode: "last",
    partition: { hour: "integer" },
    sort: { ruleVersion: "text", site: "text", writer: "text", round: "integer" },
  }),
  pendingMarks: defineTable<PendingMark>()({
    name: "pending_marks",
    mode: "last",
    partition: { shard: "integer" },
    sort: { listingId: "text", series: "text" },
  }),
  sweeps: defineTable<Sweep>()({ name: "sweeps", mode: "swap", partition: { list: "text" }, sort: { id: "text" } }),
  installs: defineTable<Install>()({ name: "installs", mode: "swap", partition: { key: "text" } }),
  privatePoints: defineTable<PrivateYear>()({
    name: "private_points",
    mode: "swap",
    partition: { userId: "text" },
    sort: { listingId: "text", series: "text", source: "text", year: "integer" },
  }),
  deadLetters: defineTable<DeadLetter>()({
    name: "dead_letters",
    mode: "last",
    partition: { origin: "text" },
    sort: { id: "text" },
  }),
  users: defineTable<User>()({ name: "users", mode: "swap", partition: { id: "text" } }),
  logins: defineTable<Login>()({ name: "logins", mode: "swap", partition: { name: "text" } }),
  credentials: defineTable<Credential>()({
    name: "credentials",
    mode: "swap",
    partition: { userId: "text" },
    sort: { id: "text" },
  }),
  invitations: defineTable<Invitation>()({
    name: "invitations",
    mode: "swap",
    partition: { purpose: "text" },
    sort: { id: "text" },
  }),
  closings: defineTable<Closing>()({
    name: "closings",
    mode: "last",
    partition: { list: "text" },
    sort: { id: "text" },
  }),
  staff: defineTable<Staff>()({ name: "staff", mode: "swap", partition: { id: "text" } }),
};

export type Tables = { [Name in keyof typeof TABLES]: NonNullable<(typeof TABLES)[Name]["opened"]> };

/** All but those about running processes and their Redis, which mean nothing to a copy of the install. */
export const LASTING_TABLES = (Object.keys(TABLES) as (keyof Tables)[]).filter(
  (name) => !["assignments", "heartbeats", "progress"].includes(name),
);

export interface Queues {
  watchOutbox: Queue<WatchIntent | BaselineReset>;
  alertOutbox: Queue<NotifyJob>;
  /** Large crossings and retries, kept apart so that they delay no other alert. */
  waveOutbox: Queue<NotifyJob>;
}

export const QUEUE_NAMES = { watchOutbox: "watch", alertOutbox: "alert", waveOutbox: "wave" };

export function openTables(open: (definition: TableDefinition, name: keyof Tables) => AnyTable): Tables {
  const opened = Object.entries(TABLES).map(([name, definition]) => [name, open(definition, name as keyof Tables)]);
  return Object.fromEntries(opened);
}

export function openQueues(open: <Item>(name: string) => Queue<Item>): Queues {
  const { watchOutbox, alertOutbox, waveOutbox } = QUEUE_NAMES;
  return { watchOutbox: open(watchOutbox), alertOutbox: open(alertOutbox), waveOutbox: open(waveOutbox) };
}
