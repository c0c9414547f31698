import type { Context } from "../runtime/context.ts";
import { openContext } from "../runtime/open-context.ts";
import { parseSettings } from "../runtime/settings.ts";

/** Opens the storage for one command, beside a running server or without one. */
export async function withContext(run: (context: Context) => Promise<void>): Promise<void> {
  const context = await openContext(parseSettings(process.env), { serving: false });
  await run(context).finally(() => context.storage.close());
}
