import { ROLES } from "@lowtide/shared";
import * as z from "zod";
import { deleteAccount } from "../../accounts/delete-account.ts";
import { newResetLink } from "../../accounts/reset-password.ts";
import { setRole } from "../../accounts/staff.ts";
import { emailSchema, findUser, getUser } from "../../accounts/users.ts";
import { byId, idField } from "../../runtime/fields.ts";
import { Refusal } from "../../runtime/refusal.ts";
import { StorageUnavailableError } from "../../storage/storage.ts";
import { pageFields, pageOutput } from "../paging.ts";
import { adminProcedure, router } from "../trpc.ts";
import { userSchema, viewUser } from "../views/user-view.ts";

export const usersRouter = router({
  list: adminProcedure
    .meta({ rest: "GET /users", summary: "Every account, in no stated order, or the one with an address" })
    .input(z.object({ ...pageFields, email: emailSchema.optional() }).prefault({}))
    .output(pageOutput(userSchema))
    .query(async ({ ctx: { context }, input: { cursor = null, limit, email } }) => {
      if (email) {
        const user = await findUser(context, email);
        return { items: user ? [viewUser(user)] : [], nextCursor: null };
      }
      const page = await context.storage.tables.users.scan(cursor, limit).catch((error) => {
        if (!cursor || error instanceof StorageUnavailableError) throw error;
        throw new Refusal("invalid", "cursor must be the nextCursor of an earlier page.");
      });
      return {
        items: page.rows.sort((one, other) => one.createdAt - other.createdAt).map(viewUser),
        nextCursor: page.cursor,
      };
    }),

  setRole: adminProcedure
    .meta({ rest: "PATCH /users/{id}", summary: "Change a user's role" })
    .input(z.strictObject({ id: idField, role: z.enum(ROLES) }))
    .output(userSchema)
    .mutation(async ({ ctx, input }) => viewUser(await setRole(ctx.context, input.id, input.role))),

  resetLink: adminProcedure
    .meta({ rest: "POST /users/{id}/reset-link", summary: "Make a link that sets a user's password" })
    .input(byId)
    .output(z.object({ link: z.string() }))
    .mutation(async ({ ctx: { context }, input }) => ({
      link: await newResetLink(context, (await getUser(context, input.id)).id),
    })),

  delete: adminProcedure
    .meta({ rest: "DELETE /users/{id}", summary: "Delete an account and all its data" })
    .input(byId)
    .mutation(({ ctx, input }) => deleteAccount(ctx.context, input.id)),
});
