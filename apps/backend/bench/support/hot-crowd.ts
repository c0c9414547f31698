// The crowd of the hot listing. Run as a program it stores one, so that this takes none of the measured memory.
import { openContext } from "../../src/runtime/open-context.ts";
import { parseSettings } from "../../src/runtime/settings/settings.ts";
import { addCrowd } from "../../test/pipeline/support/crowd.ts";

export const HOT = "hot.example:1";
export const HIGH = 10000;
export const LOW = 6600;

/** Targets are spread evenly from `lowestTarget` to 89.99. */
export function targetOf(number, { lowestTarget }) {
  return lowestTarget + ((number * 7919) % (9000 - lowestTarget));
}

if (import.meta.main) {
  const crowd = JSON.parse(process.argv[2]);
  const context = await openContext(parseSettings(process.env), { serving: false });
  const canFire = (target) => target >= LOW;
  await addCrowd(context, { ...crowd, listingId: HOT, targetOf: (number) => targetOf(number, crowd), canFire });
  await context.storage.close();
}
