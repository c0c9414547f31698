import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { FEED_PATH, readFeed } from "../notify/channels/feed.ts";
import { openLink } from "../notify/channels/link-actions.ts";
import { LINK_PATH } from "../notify/channels/signed-links.ts";
import { type LinkPage, writePage } from "../notify/wording/write-page.ts";
import type { Services } from "../runtime/services.ts";
import { explainError } from "./explain-error.ts";
import { noteFailure } from "./note-failure.ts";

const LARGEST_FORM = 16 * 1024;

/**
 * Signed links and feeds. The token is their only credential and no cookie is read, so any Origin may call them.
 * They skip the limit by address, as one mail provider or feed reader calls for many users.
 */
export function serveChannelRoutes(app: FastifyInstance, { context }: Services): void {
  const show = (reply: FastifyReply, page: LinkPage): FastifyReply =>
    reply.type("text/html; charset=utf-8").send(writePage(page, context.settings.publicUrl));

  app.addHook("onRequest", async (_request, reply) => {
    reply.header("x-robots-tag", "noindex").header("referrer-policy", "no-referrer");
  });
  // A one-click unsubscribe may come as multipart, but its body says nothing that is needed.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "string", bodyLimit: LARGEST_FORM }, (_request, text, done) =>
    done(null, text),
  );
  app.setErrorHandler((error, request, reply) => {
    const { status, message } = explainError(error);
    noteFailure(context, { request, reply }, error);
    return show(reply.status(status), { title: "That did not work", text: message });
  });

  app.get(LINK_PATH, async (request, reply) => show(reply, (await openLink(context, tokenOf(request))).page));

  app.post<{ Body: string | undefined }>(LINK_PATH, async (request, reply) => {
    const link = await openLink(context, tokenOf(request));
    const page = await link.act(new URLSearchParams(request.body).get("answer") ?? "");
    return show(reply.status(page.field?.error ? 400 : 200), page);
  });

  app.get(FEED_PATH, async (request, reply) => {
    const feed = await readFeed(context, tokenOf(request));
    return reply.type("application/atom+xml; charset=utf-8").send(feed);
  });
}

function tokenOf({ query }: FastifyRequest): string {
  return String((query as { token?: unknown }).token ?? "");
}
