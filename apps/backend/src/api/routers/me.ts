import * as z from "zod";
import { newPasswordField, passwordField } from "../../accounts/account-fields.ts";
import type { Caller } from "../../accounts/credentials.ts";
import { deleteAccount } from "../../accounts/delete-account.ts";
import { changePassword } from "../../accounts/reset-password.ts";
import { checkPassword } from "../../accounts/sign-in.ts";
import { settingsChange, settingsInput } from "../../accounts/user-settings.ts";
import { updateUser } from "../../accounts/users.ts";
import { revisitWaiting } from "../../notify/outbox.ts";
import { Refusal } from "../../runtime/refusal.ts";
import { leaveForProvider } from "../serve-oidc.ts";
import { type ApiContext, router, userProcedure } from "../trpc.ts";
import { meSchema, viewMe } from "../views/user-view.ts";

export const meRouter = router({
  get: userProcedure
    .meta({ rest: "GET /me", summary: "Your account and settings" })
    .output(meSchema)
    .query(({ ctx }) => viewMe(ctx.user)),

  update: userProcedure
    .meta({ rest: "PATCH /me", summary: "Change your settings. Null turns one off" })
    .input(settingsInput)
    .output(meSchema)
    .mutation(async ({ ctx: { context, user }, input }) => {
      const changed = await updateUser(context, user.id, settingsChange(input));
      await revisitWaiting(context, user.id);
      return viewMe(changed);
    }),

  changePassword: userProcedure
    .input(z.object({ currentPassword: passwordField.optional(), password: newPasswordField }))
    .mutation(async ({ ctx, input }) => {
      await proveOwner(ctx, input.currentPassword);
      await changePassword(ctx.context, ctx.caller, input.password);
    }),

  /** Gives the address to send the browser to. */
  linkProvider: userProcedure
    .input(z.object({ password: passwordField.optional() }).prefault({}))
    .mutation(async ({ ctx, input }) => {
      await proveOwner(ctx, input.password);
      return { url: await leaveForProvider(ctx, ctx.user.id) };
    }),

  delete: userProcedure
    .meta({ rest: "POST /me/delete", summary: "Delete your account and all its data" })
    .input(z.object({ password: passwordField.optional() }).prefault({}))
    .mutation(async ({ ctx, input }) => {
      await proveOwner(ctx, input.password);
      await deleteAccount(ctx.context, ctx.user.id);
      ctx.setCookie("session", null);
    }),
});

/** An open browser or a leaked token must not be enough to take an account or to destroy it. */
async function proveOwner({ context, caller, address }: ApiContext & { caller: Caller }, password = ""): Promise<void> {
  const { email, passwordHash } = caller.user;
  if (passwordHash && !(await checkPassword(context, { email, password, address }))) {
    throw new Refusal("forbidden", "Your current password is wrong.");
  }
  if (!passwordHash && caller.credential.kind !== "session") {
    throw new Refusal("forbidden", "A token cannot do this for an account with no password. Sign in to the web app.");
  }
}
