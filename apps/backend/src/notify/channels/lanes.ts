import { SECOND } from "@lowtide/shared";
import pLimit, { type LimitFunction } from "p-limit";
import type { SendResult } from "../message.ts";

const PATIENCE = 2 * SECOND;
const BUSY: SendResult = { outcome: "retry", detail: "Earlier messages are still being sent.", afterMs: PATIENCE };

export type InLane = (lane: { key: string; width: number }, send: () => Promise<SendResult>) => Promise<SendResult>;

/** Bounds the sends in flight for a key. One that finds no room soon is handed back, so none piles up behind a slow endpoint. */
export function createLanes(): InLane {
  const lanes = new Map<string, { limit: LimitFunction; users: number }>();
  return ({ key, width }, send) => {
    const lane = lanes.get(key) ?? { limit: pLimit(width), users: 0 };
    lanes.set(key, lane);
    lane.users++;
    return new Promise((resolve, reject) => {
      let handedBack = false;
      const timer = setTimeout(() => {
        handedBack = true;
        resolve(BUSY);
      }, PATIENCE);
      void lane.limit(async () => {
        clearTimeout(timer);
        if (!handedBack) await send().then(resolve, reject);
        if (--lane.users === 0) lanes.delete(key);
      });
    });
  };
}
