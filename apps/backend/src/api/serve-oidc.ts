import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { beginJourney, CALLBACK_PATH, endJourney, journeySchema } from "../accounts/oidc.ts";
import { accountFor, linkIdentity } from "../accounts/provider-account.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { Services } from "../runtime/services.ts";
import { admit } from "./admit.ts";
import { readCookie } from "./cookies.ts";
import { startSession } from "./start-session.ts";
import type { ApiContext } from "./trpc.ts";

export function serveOidc(app: FastifyInstance, services: Services): void {
  const { settings } = services.context;
  // A browser comes to these by navigating, so a refusal is shown by the app.
  const redirecting =
    (decide: (ctx: ApiContext, request: FastifyRequest) => Promise<string>) =>
    async (request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> => {
      const address = await decide(await admit(services, { request, reply }), request).catch((error) => {
        if (error instanceof Refusal) return `/?error=${encodeURIComponent(error.message)}`;
        throw error;
      });
      return reply.redirect(address, 303);
    };

  app.get(
    "/auth/oidc",
    redirecting((ctx) => leaveForProvider(ctx)),
  );
  app.get(
    CALLBACK_PATH,
    redirecting(async (ctx, request) => {
      const held = new URLSearchParams(readCookie(settings, request, "oidc"));
      const { data: journey } = journeySchema.safeParse(Object.fromEntries(held));
      ctx.setCookie("oidc", null);
      if (!journey || (journey.linkTo && journey.linkTo !== ctx.caller?.user.id)) {
        throw new Refusal(
          "forbidden",
          `This sign-in was not begun at ${settings.publicUrl}, or took too long. Try again.`,
        );
      }
      const identity = await endJourney(ctx.context, journey, request.url);
      if (journey.linkTo && ctx.caller)
        return linkIdentity(ctx.context, ctx.caller.user, identity).then(() => "/settings");
      return startSession(ctx, await accountFor(ctx.context, identity)).then(() => "/");
    }),
  );
}

/** Gives the provider's address, and has this browser remember why it went. */
export async function leaveForProvider(ctx: ApiContext, linkTo = ""): Promise<string> {
  const { url, journey } = await beginJourney(ctx.context, linkTo);
  ctx.setCookie("oidc", new URLSearchParams(journey).toString());
  return url;
}
