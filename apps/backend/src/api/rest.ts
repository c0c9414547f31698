import { type AnyTRPCRouter, callTRPCProcedure } from "@trpc/server";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { Refusal } from "../runtime/refusal.ts";
import type { Services } from "../runtime/services.ts";
import { admit } from "./admit.ts";
import { jsonSchema, REST_PREFIX, type RestCall, restCalls } from "./rest-calls.ts";

type Fields = Record<string, unknown>;

/** One plain route for each procedure that names one, unless a faster route is already there. */
export function serveRest(app: FastifyInstance, services: Services, router: AnyTRPCRouter): void {
  for (const call of restCalls(router)) {
    const { method, name: path, type } = call;
    const url = REST_PREFIX + call.path.replace(/\{(\w+)\}/g, ":$1");
    if (app.hasRoute({ method, url })) continue;
    const readInput = inputReader(call);
    app.route({
      method,
      url,
      async handler(request, reply) {
        const ctx = await admit(services, { request, reply });
        const getRawInput = async (): Promise<unknown> => readInput(request);
        const options = { router, path, type, ctx, getRawInput, signal: undefined, batchIndex: 0 };
        return (await callTRPCProcedure(options)) ?? {};
      },
    });
  }
}

function inputReader({ input, takesQuery }: RestCall): (request: FastifyRequest) => Fields | undefined {
  let types: Map<string, unknown> | undefined;
  return ({ body = {}, query, params }) => {
    if (!input) return undefined;
    if (takesQuery) {
      types ??= new Map(
        Object.entries(jsonSchema(input, "input").properties ?? {}).map(([name, field]) => [name, Object(field).type]),
      );
      // Links gain parameters on their way, so unknown ones are left out.
      const known = Object.entries(query as Fields).filter(([name, text]) => types?.has(name) && text !== "");
      const fields = known.map(([name, text]) => [name, fromText(text, types?.get(name))]);
      return { ...Object.fromEntries(fields), ...(params as Fields) };
    }
    if (typeof body !== "object" || body === null || Array.isArray(body)) {
      throw new Refusal("invalid", "The body must be a JSON object.");
    }
    return { ...body, ...(params as Fields) };
  };
}

function fromText(text: unknown, type: unknown): unknown {
  if ((type === "integer" || type === "number") && Number.isFinite(Number(text))) return Number(text);
  if (type === "boolean" && (text === "true" || text === "false")) return text === "true";
  return type === "array" ? [text].flat() : text;
}
