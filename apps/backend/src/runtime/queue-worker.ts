import { SECOND } from "@lowtide/shared";
import { reportOutboxLag } from "../schedule/backpressure.ts";
import type { Queue, QueueEntry } from "../storage/storage.ts";
import type { Queues } from "../storage/tables.ts";
import type { Lease } from "./cluster/share-work.ts";
import type { Context } from "./context.ts";
import { isHopeless, keepDeadLetter } from "./dead-letters.ts";
import { POLL_INTERVAL, Tasks, type Worker } from "./worker.ts";

/** On SQLite, what one step starts runs without a break, and the API waits meanwhile. */
const MOST_STARTED_AT_ONCE = 250;

export interface QueueWork<Item> {
  name: keyof Queues;
  queue: Queue<Item>;
  lease: Lease;
  /** It must be safe to repeat, as an item may come again. `release` gives back the weight of a part that is done. */
  handle(item: Item, release: (weight: number) => void): Promise<void>;
  /** How many entries are read at once. */
  readSize: number;
  /** Items' weights bound how much is under way, and how much starts in a second. */
  weigh?(item: Item): number;
  mostUnderWay: number;
  perSecond?: number;
}

/** Works through one shard of an outbox. A slow entry holds up no other. */
export function createQueueWorker<Item>(context: Context, work: QueueWork<Item>): Worker {
  const { name, queue, lease, weigh = () => 1 } = work;
  const tasks = new Tasks();
  const inHand = new Set<string>();
  const failed = new Map<string, { failures: number; retryAt: number }>();
  /** Read and in hand, but not started. */
  let ready: QueueEntry<Item>[] = [];
  let underWay = 0;
  let nextStartAt = 0;
  let onRoom = (): void => {};

  async function attempt(entry: QueueEntry<Item>): Promise<void> {
    const history = failed.get(entry.id) ?? { failures: 0, retryAt: 0 };
    failed.delete(entry.id);
    let held = weigh(entry.item);
    const release = (weight: number): void => {
      const wasFull = underWay >= work.mostUnderWay;
      held -= weight;
      underWay -= weight;
      if (wasFull && underWay < work.mostUnderWay) onRoom();
    };
    try {
      await work.handle(entry.item, release).catch(async (error) => {
        if (!lease.isHeld() || !isHopeless(error, history)) throw error;
        await keepDeadLetter(context, { origin: name, item: entry, error });
      });
      await queue.finish([entry]);
      inHand.delete(entry.id);
    } catch (error) {
      context.logger.warn({ err: error, queue: name }, "An outbox entry could not be handled yet");
      failed.set(entry.id, { ...history, retryAt: context.now() + POLL_INTERVAL });
    } finally {
      release(held);
    }
  }

  return {
    async step() {
      const now = context.now();
      for (const [id, history] of failed) {
        if (history.retryAt > now) continue;
        inHand.delete(id);
        // It is let go once: when it has been read again, it is in hand for good.
        history.retryAt = Number.POSITIVE_INFINITY;
      }
      if (underWay >= work.mostUnderWay || !lease.isHeld()) return POLL_INTERVAL;
      if (nextStartAt > now) return nextStartAt - now;
      if (ready.length === 0) {
        ready = await queue.due({ shard: lease.shard, now, limit: work.readSize, inHand });
        for (const { id } of ready) inHand.add(id);
      }
      if (!ready[0]) return POLL_INTERVAL;
      // An outbox under a quota is late by design.
      if (work.perSecond === undefined) await reportOutboxLag(context, ready[0].dueAt);
      let started = 0;
      while (ready.length > 0 && underWay < work.mostUnderWay && started < MOST_STARTED_AT_ONCE) {
        const entry = ready.shift() as QueueEntry<Item>;
        underWay += weigh(entry.item);
        started += weigh(entry.item);
        tasks.start(attempt(entry));
      }
      if (work.perSecond) nextStartAt = now + Math.floor((started / work.perSecond) * SECOND);
      return 0;
    },
    settled: () => tasks.settled(),
    listen(wake) {
      onRoom = wake;
      tasks.listen(wake);
      return queue.listen(lease.shard, wake);
    },
  };
}
