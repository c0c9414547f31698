import { MINUTE, SECOND } from "@lowtide/shared";
import pLimit, { type LimitFunction } from "p-limit";
import type { SendResult } from "../message.ts";

const PATIENCE = 2 * SECOND;
const LONGEST_WAIT = MINUTE;

interface Lane {
  limit: LimitFunction;
  /** The sends that are in flight or waiting. */
  entered: number;
  /** When a send first waited in vain, if none has got through since. */
  jammedAt?: number;
}

export type InLane = (lane: { key: string; width: number }, send: () => Promise<SendResult>) => Promise<SendResult>;

/**
 * Bounds the sends in flight for a key. One that finds no room soon is handed back, so none piles up behind a slow
 * endpoint. At a jammed lane none waits at all, since it would hold a place in the notifier that other channels need.
 */
export function createLanes(): InLane {
  const lanes = new Map<string, Lane>();
  return async ({ key, width }, send) => {
    const lane: Lane = lanes.get(key) ?? { limit: pLimit(width), entered: 0 };
    if (lane.jammedAt !== undefined && lane.limit.activeCount >= width) return busy(performance.now() - lane.jammedAt);
    lanes.set(key, lane);
    lane.entered++;
    return new Promise((resolve, reject) => {
      let handedBack = false;
      const timer = setTimeout(() => {
        handedBack = true;
        lane.jammedAt ??= performance.now();
        resolve(busy(0));
      }, PATIENCE);
      const finish = (result: SendResult): void => {
        if (result.outcome !== "retry") lane.jammedAt = undefined;
        resolve(result);
      };
      void lane.limit(async () => {
        clearTimeout(timer);
        if (!handedBack) await send().then(finish, reject);
        if (--lane.entered === 0) lanes.delete(key);
      });
    });
  };
}

/** The longer a jam has lasted, the less often its messages come back. */
function busy(jammedFor: number): SendResult {
  const afterMs = Math.min(Math.max(jammedFor, PATIENCE), LONGEST_WAIT);
  return { outcome: "retry", detail: "Earlier messages are still being sent.", afterMs };
}
