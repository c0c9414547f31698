import { ROLES } from "@lowtide/shared";
import * as z from "zod";
import { invite, listInvitations, revokeInvitation } from "../../accounts/invitations.ts";
import { emailSchema } from "../../accounts/users.ts";
import { byId, isoTime, timeField } from "../../runtime/fields.ts";
import type { Invitation } from "../../storage/records/accounts.ts";
import { pageOutput } from "../paging.ts";
import { adminProcedure, router } from "../trpc.ts";

const invitationSchema = z.object({
  id: z.string(),
  email: z.string().nullable(),
  role: z.enum(ROLES),
  createdAt: timeField,
  expiresAt: timeField,
});

export const invitationsRouter = router({
  list: adminProcedure
    .meta({ rest: "GET /invitations", summary: "Open invitations, newest first" })
    .output(pageOutput(invitationSchema))
    .query(async ({ ctx }) => {
      const invitations = (await listInvitations(ctx.context)).sort(
        (first, second) => second.createdAt - first.createdAt,
      );
      return { items: invitations.map(viewInvitation), nextCursor: null };
    }),

  create: adminProcedure
    .meta({ rest: "POST /invitations", summary: "Make a link for one new account, and mail it if that is possible" })
    .input(z.strictObject({ email: emailSchema.optional(), role: z.enum(ROLES).default("user") }).prefault({}))
    .output(invitationSchema.extend({ link: z.string(), mailed: z.boolean() }))
    .mutation(async ({ ctx, input }) => {
      const { invitation, ...sent } = await invite(ctx.context, ctx.user, input);
      return { ...viewInvitation(invitation), ...sent };
    }),

  revoke: adminProcedure
    .meta({ rest: "DELETE /invitations/{id}", summary: "Revoke an invitation" })
    .input(byId)
    .mutation(({ ctx, input }) => revokeInvitation(ctx.context, input.id)),
});

function viewInvitation({ id, email, role, createdAt, expiresAt }: Invitation): z.infer<typeof invitationSchema> {
  return { id, email: email ?? null, role, createdAt: isoTime(createdAt), expiresAt: isoTime(expiresAt) };
}
