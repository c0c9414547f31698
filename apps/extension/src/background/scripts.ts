// The scripts that are put into pages only when they are needed.
import pairingAddress from "url:../page/pairing.ts";
import pointerAddress from "url:../page/pointer.ts";
import panelAddress from "url:../page/show-panel.tsx";
import browser from "webextension-polyfill";

const fileOf = (address: string): string => new URL(address).pathname;

export const SCRIPTS = {
  pairing: fileOf(pairingAddress),
  panel: fileOf(panelAddress),
  pointer: fileOf(pointerAddress),
};

export async function inject(tabId: number | undefined, script: keyof typeof SCRIPTS): Promise<void> {
  if (tabId === undefined) return;
  await browser.scripting.executeScript({ target: { tabId }, files: [SCRIPTS[script]], injectImmediately: true });
}

/** `func` is copied into the page, so it can use nothing outside itself. */
export async function runInTab<Result>(tabId: number, func: () => Result): Promise<Awaited<Result>> {
  const [frame] = await browser.scripting.executeScript({ target: { tabId }, func, injectImmediately: true });
  return frame?.result as Awaited<Result>;
}
