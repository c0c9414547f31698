// What a cluster shares through Redis needs no more than memory in one process.
import { EventEmitter } from "node:events";
import type { Signals, Volatile } from "../storage.ts";

export function memorySignals(): Signals {
  const emitter = new EventEmitter().setMaxListeners(0);
  return {
    send: (topic, text) => void emitter.emit(topic, text),
    listen(topic, hear) {
      emitter.on(topic, hear);
      return () => emitter.off(topic, hear);
    },
  };
}

export function memoryVolatile(now: () => number): Volatile & { sweep(): void } {
  const values = new Map<string, { text: string; expiresAt: number }>();
  const current = (key: string): string | undefined => {
    const value = values.get(key);
    return value && value.expiresAt > now() ? value.text : undefined;
  };
  return {
    get: async (key) => current(key),
    async swap({ key, expected, next, ttlMs }) {
      if (current(key) !== expected) return false;
      values.set(key, { text: next, expiresAt: now() + ttlMs });
      return true;
    },
    sweep() {
      for (const key of values.keys()) if (current(key) === undefined) values.delete(key);
    },
  };
}
