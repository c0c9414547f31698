// The browser stops this script when it is idle, and starts it for these events.
import browser, { type Runtime } from "webextension-polyfill";
import type { Reply } from "../ask.ts";
import { load } from "../store.ts";
import { openAlert } from "./alerts.ts";
import { OWN_CALLS, PAGE_CALLS } from "./calls.ts";
import { resume } from "./connection.ts";
import { describeFailure } from "./server.ts";
import { sync } from "./sync.ts";

type Call = (input: never, sender: Runtime.MessageSender) => unknown;

browser.runtime.onMessage.addListener(
  async (message: unknown, sender: Runtime.MessageSender): Promise<Reply<unknown>> => {
    const { name, input } = message as { name: string; input: never };
    const isOwnPage = sender.url?.startsWith(browser.runtime.getURL(""));
    const calls: Record<string, Call> = isOwnPage ? { ...PAGE_CALLS, ...OWN_CALLS } : PAGE_CALLS;
    const call = calls[name];
    if (!call) return { problem: `A page cannot call ${name}.` };
    try {
      return { value: await call(input, sender) };
    } catch (error) {
      return { problem: describeFailure(error) };
    }
  },
);

browser.runtime.onInstalled.addListener(async ({ reason }) => {
  if (reason === "install" && !(await load("server")).server) await browser.runtime.openOptionsPage();
  else await resume();
});
browser.runtime.onStartup.addListener(resume);
// No event tells of being turned off and on again, which clears the timer.
browser.alarms.getAll().then((alarms) => (alarms.length === 0 ? resume() : undefined));
browser.alarms.onAlarm.addListener(() => sync({ all: false }));
browser.notifications.onClicked.addListener((id) => openAlert({ id }));
