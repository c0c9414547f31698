// The ways in. They set a cookie, so they are for browsers, and have no REST form.
import * as z from "zod";
import { newcomerFields, newPasswordField, passwordField, tokenField } from "../../accounts/account-fields.ts";
import { setUpFirstAdmin } from "../../accounts/first-admin.ts";
import { acceptInvitation, openInvitation } from "../../accounts/invitations.ts";
import { hashPassword } from "../../accounts/passwords.ts";
import { requestReset, resetPassword } from "../../accounts/reset-password.ts";
import { checkPassword } from "../../accounts/sign-in.ts";
import { signUp } from "../../accounts/sign-up.ts";
import { hasAdmin } from "../../accounts/staff.ts";
import { emailSchema } from "../../accounts/users.ts";
import { Refusal } from "../../runtime/refusal.ts";
import { endSession, startSession } from "../start-session.ts";
import { publicProcedure, router } from "../trpc.ts";
import { viewMe } from "../views/user-view.ts";

export const authRouter = router({
  /** What the app needs before it draws anything. */
  status: publicProcedure.query(async ({ ctx: { context, caller } }) => ({
    user: caller ? viewMe(caller.user) : null,
    needsSetup: !(await hasAdmin(context)),
    signUp: context.settings.signUp,
    oidcName: context.settings.oidc?.name ?? null,
    demo: context.settings.demo,
    canSendMail: Boolean(context.settings.smtpUrl),
  })),

  setUp: publicProcedure
    .input(z.object({ token: tokenField, email: emailSchema, ...newcomerFields }))
    .mutation(async ({ ctx, input: { token, ...applicant } }) =>
      startSession(ctx, await setUpFirstAdmin(ctx.context, token, applicant)),
    ),

  signIn: publicProcedure
    .input(z.object({ email: emailSchema, password: passwordField }))
    .mutation(async ({ ctx, input }) => {
      const user = await checkPassword(ctx.context, { ...input, address: ctx.address });
      if (!user) throw new Refusal("signed_out", "The email address or the password is wrong.");
      return startSession(ctx, user);
    }),

  signOut: publicProcedure.mutation(async ({ ctx }) => {
    await endSession(ctx);
    ctx.setCookie("session", null);
  }),

  signUp: publicProcedure
    .input(z.object({ email: emailSchema, ...newcomerFields }))
    .mutation(async ({ ctx, input }) => startSession(ctx, await signUp(ctx.context, input, ctx.address))),

  /** It changes nothing. It is a mutation so that the token travels in a body, which proxies do not log. */
  invitation: publicProcedure.input(z.object({ token: tokenField })).mutation(async ({ ctx, input }) => {
    const { email = null, role } = await openInvitation(ctx.context, input.token);
    return { email, role };
  }),

  acceptInvitation: publicProcedure
    .input(z.object({ token: tokenField, email: emailSchema.optional(), ...newcomerFields }))
    .mutation(async ({ ctx, input: { token, password, ...fields } }) => {
      const invitation = await openInvitation(ctx.context, token);
      const passwordHash = await hashPassword(password);
      return startSession(ctx, await acceptInvitation(ctx.context, invitation, { ...fields, passwordHash }));
    }),

  requestReset: publicProcedure
    .input(z.object({ email: emailSchema }))
    .mutation(({ ctx, input }) => requestReset(ctx.context, { ...input, address: ctx.address })),

  resetPassword: publicProcedure
    .input(z.object({ token: tokenField, password: newPasswordField }))
    .mutation(async ({ ctx, input }) =>
      startSession(ctx, await resetPassword(ctx.context, input.token, input.password)),
    ),
});
