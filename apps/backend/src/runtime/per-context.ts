import type { Context } from "./context.ts";

/** For what a process keeps in memory, such as a cache. It is made on first use, and goes with its context. */
export function perContext<Kept>(make: (context: Context) => Kept): (context: Context) => Kept {
  const kept = new WeakMap<Context, Kept>();
  return (context) => {
    const found = kept.get(context) ?? make(context);
    kept.set(context, found);
    return found;
  };
}
