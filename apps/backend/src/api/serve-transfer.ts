// Imports and exports are plain routes, since their bodies are files.
import { PassThrough, Readable } from "node:stream";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { spend } from "../runtime/limits.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { Services } from "../runtime/services.ts";
import type { User } from "../storage/records/accounts.ts";
import { exportJson } from "../transfer/export-json.ts";
import { exportCsv } from "../transfer/export-watches.ts";
import { createFileReader } from "../transfer/file-reader.ts";
import { previewOf } from "../transfer/preview.ts";
import { type Choices, choicesSchema, FIELDS, LARGEST_FILE, type Reading } from "../transfer/reading.ts";
import { type Outcome, type Progress, runImport } from "../transfer/run-import.ts";
import { listWatches } from "../watches/manage-watches.ts";
import { admit } from "./admit.ts";
import { explainError } from "./explain-error.ts";
import { noteFailure } from "./note-failure.ts";
import { REST_PREFIX } from "./rest-calls.ts";
import { refuseDevice, requireRole } from "./trpc.ts";

/** One line of an import's reply. The last is the outcome or an error. */
export type ImportLine = { progress: Progress } | { outcome: Outcome } | { error: string };

const TRANSFERS = { name: "transfers", points: 30, seconds: 60, reached: "You can send or fetch 30 files a minute." };

export function serveTransfer(app: FastifyInstance, services: Services): void {
  const { context } = services;
  const reader = createFileReader();
  const stopping = new AbortController();
  const running = new Set<Promise<unknown>>();
  const users = new WeakMap<FastifyRequest, User>();
  const userOf = (request: FastifyRequest): User => users.get(request) as User;

  // Before the body is read, so that a stranger cannot make the server hold 50 MB.
  app.addHook("onRequest", async (request, reply) => {
    const caller = requireRole((await admit(services, { request, reply })).caller, "user");
    refuseDevice(caller);
    await spend(context.storage, TRANSFERS, { key: caller.user.id });
    users.set(request, caller.user);
    reply.header("cache-control", "no-store");
  });
  app.addHook("preClose", async () => {
    stopping.abort();
    await Promise.allSettled([reader.close(), ...running]);
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));

  async function read({ body, query }: FastifyRequest): Promise<Reading> {
    const bytes = body instanceof Buffer ? body : Buffer.alloc(0);
    return reader.read({ bytes, choices: choicesOf(query), rules: (await services.rules.current()).links });
  }

  app.post(`${REST_PREFIX}/imports/preview`, { bodyLimit: LARGEST_FILE }, async (request) =>
    previewOf(await read(request), await listWatches(context, userOf(request).id)),
  );

  // Compression would hold the progress lines back.
  const streamed = { bodyLimit: LARGEST_FILE, compress: false as const };
  // It goes on when its caller has gone, as when a phone falls asleep.
  app.post(`${REST_PREFIX}/imports`, streamed, async (request, reply) => {
    const reading = await read(request);
    const lines = new PassThrough();
    const say = (line: ImportLine): void => {
      if (lines.writable) lines.write(`${JSON.stringify(line)}\n`);
    };
    const begun = Promise.withResolvers<void>();
    const report = (progress: Progress): void => {
      say({ progress });
      begun.resolve();
    };
    const work = runImport(services, { user: userOf(request), reading, report, signal: stopping.signal })
      .then((outcome) => say({ outcome }))
      .catch((error) => {
        begun.reject(error);
        noteFailure(context, { request, reply }, error);
        say({ error: explainError(error).message });
      })
      .finally(() => {
        running.delete(work);
        lines.end();
      });
    running.add(work);
    await begun.promise;
    return reply.type("application/x-ndjson").header("x-accel-buffering", "no").send(lines);
  });

  const exports = {
    json: { type: "application/json", write: (user: User) => exportJson(context, user) },
    csv: { type: "text/csv", write: (user: User) => exportCsv(context, user.id) },
  };
  for (const [ending, { type, write }] of Object.entries(exports)) {
    app.get(`${REST_PREFIX}/export.${ending}`, (request, reply) => {
      const name = `lowtide-${new Date(context.now()).toISOString().slice(0, 10)}.${ending}`;
      reply.type(`${type}; charset=utf-8`).header("content-disposition", `attachment; filename="${name}"`);
      return reply.send(Readable.from(write(userOf(request)), { objectMode: false }));
    });
  }
}

/** `?target=3&tags=Labels&decimal=comma`: a column's name or number, or nothing for no column. */
function choicesOf(query: unknown): Choices {
  const { decimal, asinMarketplace, ...columns } = Object(query);
  const parsed = choicesSchema.safeParse({
    decimal: decimal || undefined,
    marketplace: asinMarketplace || undefined,
    columns,
  });
  if (parsed.success) return parsed.data;
  throw new Refusal(
    "invalid",
    `The query takes decimal (point or comma), asinMarketplace, and a column for ${FIELDS.join(", ")}.`,
  );
}
