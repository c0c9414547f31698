// A page's bytes and text lie outside V8's heap, so dead ones hardly bring a collection nearer, and each thread would
// keep some 30 MB of them. Collecting the young generation frees them, and takes about a millisecond.
import { runInNewContext } from "node:vm";

/** Gives a function to tell of each page's size. It does nothing unless the launcher has exposed the collector. */
export function collectEvery(mostBytes: number): (bytes: number) => void {
  let collect: NodeJS.GCFunction | undefined;
  let seen = 0;
  return (bytes) => {
    seen += bytes;
    if (seen < mostBytes) return;
    seen = 0;
    // Only a context that was made after the flag was set has it.
    collect ??= globalThis.gc ?? runInNewContext("globalThis.gc") ?? (() => {});
    collect?.({ type: "minor" });
  };
}
