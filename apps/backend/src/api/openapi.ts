import type { AnyTRPCRouter } from "@trpc/server";
import { VERSION } from "../runtime/version.ts";
import { jsonSchema, REST_PREFIX, type RestCall, restCalls } from "./rest-calls.ts";

const json = (schema: object): object => ({ content: { "application/json": { schema } } });
const ERROR = { type: "object", required: ["message"], properties: { message: { type: "string" } } };

export function describeApi(router: AnyTRPCRouter, publicUrl: string): object {
  const paths: Record<string, object> = {};
  for (const call of restCalls(router)) {
    paths[call.path] = { ...paths[call.path], [call.method.toLowerCase()]: describeCall(call) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Lowtide", version: VERSION },
    servers: [{ url: publicUrl + REST_PREFIX }],
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: { error: { description: "The message names the cause.", ...json(ERROR) } },
    },
  };
}

function describeCall({ name, path, takesQuery, meta, input, output }: RestCall): object {
  const { properties = {}, required = [], ...whole } = input ? jsonSchema(input, "input") : {};
  const inPath = (field: string): boolean => path.includes(`{${field}}`);
  const fields = Object.entries(properties);
  const parameters = fields
    .filter(([field]) => takesQuery || inPath(field))
    .map(([field, schema]) => ({
      name: field,
      in: inPath(field) ? "path" : "query",
      required: inPath(field) || required.includes(field),
      schema,
    }));
  const inBody = {
    properties: Object.fromEntries(fields.filter(([field]) => !inPath(field))),
    required: required.filter((field) => !inPath(field)),
  };
  return {
    operationId: name,
    tags: name.split(".").slice(0, 1),
    summary: meta.summary,
    description: meta.access === "maintainer" || meta.access === "admin" ? `Needs the role ${meta.access}.` : undefined,
    security: meta.access === "public" ? [{}, { token: [] }] : [{ token: [] }],
    parameters,
    requestBody: takesQuery || !input ? undefined : json(fields.length > 0 ? { ...whole, ...inBody } : whole),
    responses: {
      200: { description: "Done.", ...json(output ? jsonSchema(output, "output") : { type: "object" }) },
      default: { $ref: "#/components/responses/error" },
    },
  };
}
