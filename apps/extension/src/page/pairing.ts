// Runs on the user's own server only, and passes the web app's messages to the background.
import type { FromExtension, ToExtension } from "@lowtide/shared/pairing";
import { ask } from "../ask.ts";

window.addEventListener("message", async ({ source, data }: MessageEvent<ToExtension | null>) => {
  if (source !== window || data?.to !== "lowtide-extension") return;
  const answer = (fields: Omit<FromExtension, "to">): void =>
    window.postMessage({ to: "lowtide-app", ...fields }, location.origin);
  try {
    if (data.device) await ask("pair", data.device);
    answer(await ask("greet"));
  } catch (error) {
    if (data.device) answer({ deviceId: null, problem: (error as Error).message });
  }
});

// Watches that were changed here should show on the next shop's page.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) ask("sync", { all: true }).catch(() => undefined);
});
