import { DAY } from "@lowtide/shared";
import * as z from "zod";
import { issueCredential, listCredentials, revokeCredential, revokeCredentials } from "../../accounts/credentials.ts";
import { byId, isoTime, isoTimeOrNull, timeField } from "../../runtime/fields.ts";
import { Refusal } from "../../runtime/refusal.ts";
import type { Credential } from "../../storage/records/accounts.ts";
import { pageOutput } from "../paging.ts";
import { refuseDevice, router, userProcedure } from "../trpc.ts";

const credentialSchema = z.object({
  id: z.string(),
  kind: z.enum(["session", "api", "device"]),
  name: z.string().describe("For a session, the browser's User-Agent."),
  current: z.boolean().describe("This call was made with it."),
  createdAt: timeField,
  usedAt: timeField.nullable().describe("Right to within an hour."),
  expiresAt: timeField.nullable(),
});

export const credentialsRouter = router({
  list: userProcedure
    .meta({ rest: "GET /credentials", summary: "Your signed-in browsers, paired devices and API tokens" })
    .output(pageOutput(credentialSchema))
    .query(async ({ ctx: { context, user, caller } }) => ({
      items: (await listCredentials(context, user.id)).flatMap(({ kind, ...rest }) =>
        kind === "reset" ? [] : { ...viewCredential(rest), kind, current: rest.id === caller.credential.id },
      ),
      nextCursor: null,
    })),

  createToken: userProcedure
    .meta({ rest: "POST /credentials", summary: "Make an API token. It is shown only once" })
    .input(
      z.strictObject({ name: z.string().trim().min(1).max(100), expiresInDays: z.int().min(1).max(3650).nullish() }),
    )
    .output(credentialSchema.extend({ token: z.string() }))
    .mutation(async ({ ctx: { context, user }, input: { name, expiresInDays } }) => {
      const lifeMs = expiresInDays ? expiresInDays * DAY : undefined;
      const { token, credential } = await issueCredential(context, { userId: user.id, kind: "api", name, lifeMs });
      return { ...viewCredential(credential), kind: "api" as const, current: false, token };
    }),

  revoke: userProcedure
    .meta({ rest: "DELETE /credentials/{id}", summary: "Sign out a browser or a device, or revoke a token" })
    .input(byId)
    .mutation(async ({ ctx: { context, user, caller }, input: { id } }) => {
      if (id !== caller.credential.id) refuseDevice(caller);
      if (!(await revokeCredential(context, { userId: user.id, id }))) {
        throw new Refusal("not_found", "You have no such sign-in or token.");
      }
    }),

  /** API tokens stay. */
  signOutOthers: userProcedure.mutation(({ ctx: { context, user, caller } }) =>
    revokeCredentials(context, user.id, ({ id, kind }) => kind !== "api" && id !== caller.credential.id),
  ),
});

function viewCredential(
  credential: Omit<Credential, "kind">,
): Omit<z.infer<typeof credentialSchema>, "kind" | "current"> {
  const { id, name, createdAt, usedAt, expiresAt } = credential;
  return {
    id,
    name,
    createdAt: isoTime(createdAt),
    usedAt: isoTimeOrNull(usedAt),
    expiresAt: isoTimeOrNull(expiresAt),
  };
}
