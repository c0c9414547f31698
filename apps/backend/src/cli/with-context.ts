import type { Context } from "../runtime/context.ts";
import { openContext } from "../runtime/open-context.ts";
import { parseSettings } from "../runtime/settings/settings.ts";

/** Opens the storage for one command, beside a running server or without one. */
export async function withContext<Result>(run: (context: Context) => Promise<Result>): Promise<Result> {
  const context = await openContext(parseSettings(process.env), { serving: false });
  return run(context).finally(() => context.storage.close());
}
