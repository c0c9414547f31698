import { createSender } from "../notify/channels/create-sender.ts";
import type { Sender } from "../notify/message.ts";
import { createSources } from "../sources/create-sources.ts";
import { createGuardedClient, type GuardedClient, type Transport } from "../sources/guarded-client.ts";
import { createPageReader } from "../sources/page-reader.ts";
import type { Sources } from "../sources/source.ts";
import type { Context } from "./context.ts";

/** What a process talks to the outside with. Each part starts its connections and threads on first use. */
export interface Services {
  context: Context;
  client: GuardedClient;
  sources: Sources;
  send: Sender;
  close(): Promise<void>;
}

export function createServices(context: Context, transport?: Transport): Services {
  const client = createGuardedClient(context.settings, transport);
  const readPage = createPageReader();
  const sources = createSources({ context, client, readPage });
  const send = createSender({ context, client });
  return {
    context,
    client,
    sources,
    send,
    async close() {
      await Promise.all([sources.close(), readPage.close(), send.close(), client.close()]);
    },
  };
}
