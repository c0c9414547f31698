// The procedures that are also REST calls, as the routes and the OpenAPI document both need them.
import type { AnyTRPCProcedure, AnyTRPCRouter } from "@trpc/server";
import * as z from "zod";
import type { Meta } from "./trpc.ts";

export const REST_PREFIX = "/api/v1";

export interface RestCall {
  /** The procedure's path, such as `watches.list`. */
  name: string;
  method: string;
  path: string;
  /** Fields outside the path come from the query, not from a body. */
  takesQuery: boolean;
  type: AnyTRPCProcedure["_def"]["type"];
  meta: Meta;
  input?: z.ZodType;
  output?: z.ZodType;
}

export function restCalls(router: AnyTRPCRouter): RestCall[] {
  return Object.entries<AnyTRPCProcedure>(router._def.procedures).flatMap(([name, { _def }]) => {
    const meta = (_def.meta ?? {}) as Meta;
    const [method, path] = meta.rest?.split(" ") ?? [];
    if (!method || !path) return [];
    const { inputs, output } = _def as { inputs: unknown[]; output?: z.ZodType };
    const takesQuery = method === "GET" || method === "DELETE";
    return { name, method, path, takesQuery, type: _def.type, meta, input: inputs[0] as z.ZodType, output };
  });
}

export function jsonSchema(schema: z.ZodType, io: "input" | "output"): z.core.JSONSchema.JSONSchema {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io, unrepresentable: "any" });
  return described;
}
