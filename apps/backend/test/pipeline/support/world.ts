// The real stages on real storage, stepped by hand on a virtual clock, between a pretend shop and pretend providers.
import assert from "node:assert/strict";
import { minorToDecimal, SECOND } from "@lowtide/shared";
import { loadOneLatest } from "../../../src/detect/latest.ts";
import { readHistory } from "../../../src/history/read-history.ts";
import { createMatcher } from "../../../src/match/matcher.ts";
import { createNotifiers } from "../../../src/notify/notifier.ts";
import { createChecker } from "../../../src/schedule/checker.ts";
import { requestCheck } from "../../../src/schedule/request-check.ts";
import { wholeRange } from "../../../src/storage/access.ts";
import { shardOf } from "../../../src/storage/shard.ts";
import { addListing } from "../../../src/watches/add-listing.ts";
import { createRelay } from "../../../src/watches/relay.ts";
import { mortalProcess } from "./mortal-process.ts";

export const STAGES = ["checker", "matcher", "relay", "notifier"];

export function virtualClock() {
  const clock = { time: Date.now(), now: () => clock.time };
  return clock;
}

/** What a source says of a shop that shows `shown`: a price in cents, the name of a gap, "down", or a whole offer. */
export function answerFor(listingId, shown, series = "new") {
  if (shown === "down") return { outcome: "failed", reason: "unreachable", detail: "The shop did not answer." };
  if (shown.outcome) return shown;
  const price = typeof shown === "number" ? minorToDecimal(shown, "EUR") : null;
  const offer = {
    price,
    currency: "EUR",
    availability: shown === "out_of_stock" ? shown : "in_stock",
    method: "json-ld",
    otherEvidence: price ? [{ method: "visible-price", price }] : [],
    ...(typeof shown === "object" && shown),
  };
  const product = { listingId, title: "Kettle", imageUrl: null, gtin: null, ruleVersion: "generic@1" };
  return { outcome: "read", source: "page", reading: { status: "ok", ...product, offers: { [series]: offer } } };
}

export class World {
  shop = new Map();
  userIds = [];
  /** Every message that a provider accepted. */
  accepted = [];
  /** How a provider answers. */
  provider = async (_channel, _message) => ({ outcome: "accepted" });
  connectionIsFree = async () => {};
  /** Asked before each write: true stops that stage's process there. */
  stopsAt = (_stage, _write, _args) => false;
  random = () => 0;
  running = new Map();
  stopped = [];

  constructor(context, clock) {
    this.context = context;
    this.clock = clock;
  }

  async addUser(id, { channels = 1, ...pacing } = {}) {
    const { users, channels: table } = this.context.storage.tables;
    const user = { id, email: `${id}@example.org`, role: "user", createdAt: 0, digestSeconds: 0, timeZone: "UTC" };
    await users.swap({ ...user, ...pacing, revision: 0 });
    for (let number = 1; number <= channels; number += 1) {
      const webhook = { type: "webhook", url: "http://127.0.0.1/hook", secret: "" };
      await table.swap({ userId: id, id: `channel${number}`, ...webhook, createdAt: 0, status: "on", revision: 0 });
    }
    this.userIds.push(id);
    this.running.clear();
  }

  async addListing(id, currency = "EUR") {
    this.shop.set(id, "down");
    this.running.clear();
    await addListing(this.context, { id, url: `https://${id.replace(":", "/")}`, supported: false, currency });
  }

  newProcess(stage) {
    return mortalProcess(this.context, { random: this.random, onWrite: (...write) => this.stopsAt(stage, ...write) });
  }

  start(stage) {
    const process = this.newProcess(stage);
    const { context } = process;
    const leases = (keys, count) =>
      [...new Set(keys.map((key) => shardOf(key, count)))].map((shard) => ({
        shard,
        signal: new AbortController().signal,
        isHeld: () => process.life.hasLease,
      }));
    const sources = {
      limits: (site) => ({ bucket: site, callsPerSecond: 1000, batchSize: 1 }),
      check: async (requests) => requests.map(({ listing }) => answerFor(listing.id, this.shop.get(listing.id))),
    };
    const send = async (channel, message, lastLook) => {
      await this.connectionIsFree();
      const stopped = await lastLook?.();
      if (stopped) return stopped;
      const result = await this.provider(channel, message);
      if (result.outcome === "accepted")
        this.accepted.push({ ...message, channelId: channel.id, at: this.clock.time, process });
      return result;
    };
    const byUser = leases(this.userIds, context.storage.shardCount);
    const workers = {
      checker: () => [createChecker(context, sources)],
      matcher: () =>
        leases([...this.shop.keys()], context.storage.log.partitionCount).map((lease) => createMatcher(context, lease)),
      relay: () =>
        leases([...this.userIds, ...this.shop.keys()], context.storage.shardCount).map((lease) =>
          createRelay(context, lease),
        ),
      notifier: () => byUser.flatMap((lease) => createNotifiers({ context, lease, send })),
    };
    return Object.assign(process, { workers: workers[stage]() });
  }

  /** Steps a stage until it has nothing to do now, or stops. True if it found work. */
  async step(stage) {
    const process = this.running.get(stage) ?? this.start(stage);
    this.running.set(stage, process);
    const drive = async (worker) => {
      let steps = 0;
      for (; (await worker.step()) === 0; steps += 1) await worker.settled();
      await worker.settled();
      return steps;
    };
    const steps = await process.until(Promise.all(process.workers.map(drive)));
    if (steps) return steps.some((count) => count > 0);
    this.running.delete(stage);
    this.stopped.push(process);
    this.clock.time += 10 * SECOND;
    return true;
  }

  /** Runs stages until none has anything to do at the present time. */
  async run(stages = STAGES) {
    for (let round = 0, busy = true; busy; round += 1) {
      assert.ok(round < 200, "The stages never come to rest.");
      busy = false;
      for (const stage of stages) busy = (await this.step(stage)) || busy;
    }
  }

  /** Runs stages, and moves the clock on, until their outboxes are empty or hold nothing due within the span. */
  async pass(span, stages = STAGES) {
    const end = this.clock.time + span;
    const { watchOutbox, alertOutbox, waveOutbox } = this.context.storage.queues;
    const queues = [
      ...(stages.includes("relay") ? [watchOutbox] : []),
      ...(stages.includes("notifier") ? [alertOutbox, waveOutbox] : []),
    ];
    for (;;) {
      await this.run(stages);
      const entries = (await Promise.all(queues.map((queue) => Array.fromAsync(queue.unfinished())))).flat(2);
      const next = Math.max(this.clock.time + SECOND, Math.min(...entries.map(({ dueAt }) => dueAt)));
      if (next > end) return;
      this.clock.time = next;
    }
  }

  /** The shop shows something, and is checked. The change is in the log, and not yet matched. */
  async show(listingId, shown) {
    this.shop.set(listingId, shown);
    this.clock.time += SECOND;
    await requestCheck(this.context, [listingId]);
    for (;;) {
      await this.run(["checker"]);
      if ((await this.latest(listingId)).requestedAt === undefined) return;
      this.clock.time += 30 * SECOND;
    }
  }

  latest(listingId) {
    return loadOneLatest(this.context, listingId);
  }

  alerts(userId) {
    return wholeRange(
      this.context.storage.tables.alerts,
      { userId },
      { sortKey: ({ position, id }) => [position, id] },
    );
  }

  async history(listingId, series = "new") {
    const { points } = await readHistory(this.context, { listingId, series, range: "all" });
    return points.map(({ priceMinor, gap }) => gap ?? priceMinor);
  }

  /** Lets a stopped process carry on until it has done all that it had begun. */
  async wake(process) {
    process.wake();
    await Promise.all(process.workers.map((worker) => worker.settled()));
  }
}
