import * as z from "zod";
import { issueCredential } from "../../accounts/credentials.ts";
import { listBuilds } from "../extension-builds.ts";
import { publicProcedure, router, userProcedure } from "../trpc.ts";

export const extensionRouter = router({
  /** The web app hands the reply to the extension in the same browser. */
  pair: userProcedure
    .input(z.strictObject({ name: z.string().trim().min(1).max(100) }))
    .output(z.object({ id: z.string(), token: z.string(), email: z.string() }))
    .mutation(async ({ ctx: { context, user }, input: { name } }) => {
      const { token, credential } = await issueCredential(context, { userId: user.id, kind: "device", name });
      return { id: credential.id, token, email: user.email };
    }),

  builds: publicProcedure.query(listBuilds),
});
