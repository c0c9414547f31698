import { createSender } from "../notify/channels/create-sender.ts";
import type { Sender } from "../notify/message.ts";
import { createRuleBook, type RuleBook } from "../rules/rule-book.ts";
import { createRuledReader } from "../rules/ruled-reader.ts";
import { createSources } from "../sources/create-sources.ts";
import { createGuardedClient, type GuardedClient, type Transport } from "../sources/guarded-client.ts";
import type { Sources } from "../sources/source.ts";
import type { Context } from "./context.ts";

/** What a process talks to the outside with. Each part starts its connections and threads on first use. */
export interface Services {
  context: Context;
  client: GuardedClient;
  rules: RuleBook;
  sources: Sources;
  send: Sender;
  close(): Promise<void>;
}

export function createServices(context: Context, transport?: Transport): Services {
  const client = createGuardedClient(context.settings, transport);
  const rules = createRuleBook(context);
  const readPage = createRuledReader(rules);
  const sources = createSources({ context, client, readPage });
  const send = createSender({ context, client });
  return {
    context,
    client,
    rules,
    sources,
    send,
    async close() {
      rules.close();
      await Promise.all([sources.close(), readPage.close(), send.close(), client.close()]);
    },
  };
}
