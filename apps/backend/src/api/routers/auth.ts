import * as z from "zod";
import { setUpFirstAdmin } from "../../accounts/first-admin.ts";
import { checkPassword } from "../../accounts/sign-in.ts";
import { hasAdmin } from "../../accounts/staff.ts";
import { emailSchema } from "../../accounts/users.ts";
import { newcomerFields, passwordField, tokenField } from "../account-fields.ts";
import { endSession, startSession } from "../start-session.ts";
import { publicProcedure, router } from "../trpc.ts";
import { viewMe } from "../views/user-view.ts";

export const authRouter = router({
  /** What the app needs before it draws anything. */
  status: publicProcedure.query(async ({ ctx: { context, caller } }) => ({
    user: caller ? viewMe(caller.user) : null,
    needsSetup: !(await hasAdmin(context)),
    signUp: context.settings.signUp,
    oidcName: null as string | null,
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
    .mutation(async ({ ctx, input }) =>
      startSession(ctx, await checkPassword(ctx.context, { ...input, address: ctx.address })),
    ),

  signOut: publicProcedure.mutation(async ({ ctx }) => {
    await endSession(ctx);
    ctx.setSession(null);
  }),
});
