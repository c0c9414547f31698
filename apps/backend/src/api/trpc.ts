import type { Role } from "@lowtide/shared";
import { initTRPC, type TRPC_ERROR_CODE_KEY, type TRPCDefaultErrorShape } from "@trpc/server";
import type { Caller } from "../accounts/credentials.ts";
import { hasRole } from "../accounts/staff.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { Services } from "../runtime/services.ts";
import type { CookiePurpose } from "./cookies.ts";
import { DEVICE_POWERS } from "./device-powers.ts";
import { explainError } from "./explain-error.ts";

/** What every procedure is given: the process's services, and who is calling. */
export interface ApiContext extends Services {
  caller?: Caller;
  /** The caller's network, as limits count it. */
  address: string;
  userAgent: string;
  /** Null clears it. */
  setCookie(purpose: CookiePurpose, value: string | null): void;
}

export interface Meta {
  /** Also serves the procedure under /api/v1, as in `GET /listings/{id}`. Path and query become input fields. */
  rest?: `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`;
  /** One line for the OpenAPI document. */
  summary?: string;
  /** Set by the procedures below. */
  access?: "public" | Role;
}

const CODES: Record<number, [TRPC_ERROR_CODE_KEY, TRPCDefaultErrorShape["code"]]> = {
  401: ["UNAUTHORIZED", -32001],
  403: ["FORBIDDEN", -32003],
  404: ["NOT_FOUND", -32004],
  409: ["CONFLICT", -32009],
  413: ["PAYLOAD_TOO_LARGE", -32013],
  429: ["TOO_MANY_REQUESTS", -32029],
  500: ["INTERNAL_SERVER_ERROR", -32603],
  503: ["SERVICE_UNAVAILABLE", -32603],
};

/** An error as a tRPC client reads it. */
export function errorShape(error: unknown): TRPCDefaultErrorShape {
  const { status, message } = explainError(error);
  const [name, code] = CODES[status] ?? ["BAD_REQUEST", -32600];
  return { message, code, data: { code: name, httpStatus: status } };
}

const trpc = initTRPC
  .context<ApiContext>()
  .meta<Meta>()
  .create({ isDev: false, errorFormatter: ({ error }) => errorShape(error) });

export function requireRole(caller: Caller | undefined, role: Role): Caller {
  if (!caller) throw new Refusal("signed_out", "Sign in first, or send an API token as Authorization: Bearer TOKEN.");
  if (!hasRole(caller.user, role)) throw new Refusal("forbidden", `This needs the role ${role}.`);
  if (role !== "user") refuseDevice(caller);
  return caller;
}

/** An extension keeps its token where other software can read it, so that token manages no account and no server. */
export function refuseDevice({ credential }: Caller): void {
  if (credential.kind === "device") throw new Refusal("forbidden", "A paired device cannot do this. Use the web app.");
}

const procedureFor = (role: Role) =>
  trpc.procedure.meta({ access: role }).use(({ ctx, path, next }) => {
    const caller = requireRole(ctx.caller, role);
    if (!DEVICE_POWERS.has(path)) refuseDevice(caller);
    return next({ ctx: { caller, user: caller.user } });
  });

export const { router } = trpc;
export const publicProcedure = trpc.procedure.meta({ access: "public" });
/** These add `ctx.user`. */
export const userProcedure = procedureFor("user");
export const maintainerProcedure = procedureFor("maintainer");
export const adminProcedure = procedureFor("admin");
