import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Signals } from "../storage.ts";
import type { RedisClient } from "./redis-connection.ts";

/** This process hears its own news at once, and the others hear it through Redis, if Redis is there. */
export function redisSignals(sender: RedisClient, listener: RedisClient, keyspace: string): Signals {
  const emitter = new EventEmitter().setMaxListeners(0);
  const self = randomUUID();
  const channelOf = (topic: string): string => `${keyspace}:${topic}`;
  const mayBeLost = (command: Promise<unknown>): void => void command.catch(() => {});

  listener.on("message", (channel: string, message: string) => {
    if (!message.startsWith(self)) emitter.emit(channel, message.slice(self.length));
  });
  listener.on("ready", () => {
    for (const channel of emitter.eventNames()) mayBeLost(listener.subscribe(channel as string));
  });

  return {
    send(topic, text) {
      emitter.emit(channelOf(topic), text);
      mayBeLost(sender.publish(channelOf(topic), self + text));
    },
    listen(topic, hear) {
      const channel = channelOf(topic);
      if (emitter.on(channel, hear).listenerCount(channel) === 1) mayBeLost(listener.subscribe(channel));
      return () => {
        if (emitter.off(channel, hear).listenerCount(channel) === 0) mayBeLost(listener.unsubscribe(channel));
      };
    },
  };
}
