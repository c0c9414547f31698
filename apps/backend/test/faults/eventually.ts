import { setTimeout as sleep } from "node:timers/promises";

/** Longer than the two minutes after which a killed checker's listings are given out again. */
const PATIENCE = 150_000;

/** Tries until it works, since anything may fail while a part is down. */
export async function eventually(attempt, pause = 100) {
  for (const deadline = Date.now() + PATIENCE; ; await sleep(pause)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
