// Runs on every page of the supported sites, so it does nothing but tell the background the address.
import type { PlasmoCSConfig } from "plasmo";
import { ask } from "./ask.ts";

// The build replaces `matches` with the site rules' hosts.
export const config: PlasmoCSConfig = { matches: ["https://www.amazon.com/*"], run_at: "document_start" };

let told = "";
// Shops change the address without a reload, and no event tells a content script so in every browser.
const timer = setInterval(tell, 400);
tell();

async function tell(): Promise<void> {
  if (location.href === told || ("prerendering" in document && document.prerendering)) return;
  told = location.href;
  // The call fails when the extension has been updated or removed.
  const isDone = await ask("visit", { url: told }).catch(() => true);
  if (isDone) clearInterval(timer);
}
