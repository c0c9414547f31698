import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { gathered } from "../gathered.ts";
import type { Signals } from "../storage.ts";
import type { RedisClient } from "./redis-connection.ts";

/** This process hears its own news at once, and the others hear it through Redis, if Redis is there. */
export function redisSignals(sender: RedisClient, listener: RedisClient, keyspace: string): Signals {
  const emitter = new EventEmitter().setMaxListeners(0);
  const self = randomUUID();
  const channelOf = (topic: string): string => `${keyspace}:${topic}`;
  const mayBeLost = (command: Promise<unknown>): void => void command.catch(() => {});

  const publish = gathered<{ channel: string; text: string }>(async (news) => {
    for (const [channel, items] of Map.groupBy(news, (item) => item.channel)) {
      mayBeLost(sender.publish(channel, self + JSON.stringify([...new Set(items.map(({ text }) => text))])));
    }
  });

  listener.on("message", (channel: string, message: string) => {
    if (message.startsWith(self)) return;
    for (const text of JSON.parse(message.slice(self.length))) emitter.emit(channel, text);
  });
  listener.on("ready", () => {
    for (const channel of emitter.eventNames()) mayBeLost(listener.subscribe(channel as string));
  });

  return {
    send(topic, text) {
      const channel = channelOf(topic);
      emitter.emit(channel, text);
      void publish([{ channel, text }]);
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
