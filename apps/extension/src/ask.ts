import browser from "webextension-polyfill";
import type { Calls } from "./background/calls.ts";

export type Input<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type Answer<Name extends keyof Calls> = Awaited<ReturnType<Calls[Name]>>;
export type Reply<Value> = { value: Value } | { problem: string };

/** Calls the background, which alone talks to the server. It rejects with words for the user. */
export async function ask<Name extends keyof Calls>(name: Name, input?: Input<Name>): Promise<Answer<Name>> {
  const reply: Reply<Answer<Name>> = await browser.runtime.sendMessage({ name, input });
  if ("problem" in reply) throw new Error(reply.problem);
  return reply.value;
}
