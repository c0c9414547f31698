import type { DefaultRule, User } from "../storage/records/accounts.ts";

export function defaultRuleOf(user: User): DefaultRule {
  return user.defaultRule ?? { kind: "percent", percent: 10 };
}
