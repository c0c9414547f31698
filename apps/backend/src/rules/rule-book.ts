import { SECOND } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { loadRules, RULES_TOPIC, readRuleState } from "./rule-store.ts";
import { inForce, type RulesInForce } from "./rules-in-force.ts";

/** The longest that a process goes on with old rules when the signal of a change does not reach it. */
export const FRESH_FOR = SECOND;

/** One process's view of the rules, which keeps itself current. */
export interface RuleBook {
  current(): Promise<RulesInForce>;
  close(): void;
}

export function createRuleBook(context: Context): RuleBook {
  let last: RulesInForce | undefined;
  let asked: { at: number; answer: Promise<RulesInForce> } | undefined;
  const stopListening = context.storage.signals.listen(RULES_TOPIC, () => {
    asked = undefined;
  });

  async function refresh(): Promise<RulesInForce> {
    try {
      const { revision } = await readRuleState(context);
      if (last?.state.revision !== revision) last = inForce(await loadRules(context));
      return last;
    } catch (error) {
      if (!last) throw error;
      context.logger.warn({ err: error }, "The rules could not be read, and the last ones stay");
      return last;
    }
  }

  return {
    current() {
      const now = context.now();
      if (!asked || Math.abs(now - asked.at) >= FRESH_FOR) asked = { at: now, answer: refresh() };
      return asked.answer;
    },
    close: stopListening,
  };
}
