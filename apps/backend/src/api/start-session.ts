import { issueCredential, revokeCredential, SESSION_LIFE } from "../accounts/credentials.ts";
import type { User } from "../storage/records/accounts.ts";
import type { ApiContext } from "./trpc.ts";
import { type Me, viewMe } from "./views/user-view.ts";

/** Signs this browser in, in place of whoever it was. */
export async function startSession(ctx: ApiContext, user: User): Promise<Me> {
  await endSession(ctx);
  const session = {
    userId: user.id,
    kind: "session",
    name: ctx.userAgent.slice(0, 300),
    lifeMs: SESSION_LIFE,
  } as const;
  ctx.setCookie("session", (await issueCredential(ctx.context, session)).token);
  return viewMe(user);
}

export async function endSession({ context, caller }: ApiContext): Promise<void> {
  if (caller?.credential.kind === "session") await revokeCredential(context, caller.credential);
}
