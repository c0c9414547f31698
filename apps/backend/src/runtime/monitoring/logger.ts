import { type DestinationStream, destination, type Logger, pino, stdSerializers, stdTimeFunctions } from "pino";
import type { Settings } from "../settings/settings.ts";
import { count } from "./counters.ts";

/** What a message from a library may quote: a password in an address, a secret in a query, one of our tokens. */
const SECRETS = /(?<=:\/\/)[^\s/@"]+(?=@)|(?<=[?&](?:token|code|key|apiKey)=)[^\s&"\\]+|\blt_\w{48,}/gi;

/** JSON lines on standard error, which leaves standard output to what a command prints. */
export function createLogger(
  { logLevel }: Pick<Settings, "logLevel">,
  stream: DestinationStream = destination({ dest: 2, sync: true }),
): Logger {
  return pino(
    {
      level: logLevel,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
      hooks: {
        logMethod(parts, write, level) {
          if (level >= 40) count("log_lines", level >= 50 ? "error" : "warn");
          write.apply(this, parts);
        },
        streamWrite: (line) => line.replace(SECRETS, "[hidden]"),
      },
    },
    stream,
  );
}

/** Drivers hang the failed command on an error, with its arguments, so only these fields are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { type, message, code, stack } = stdSerializers.err(error);
  return { type, message, code, stack };
}
