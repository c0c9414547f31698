import { MINUTE } from "@lowtide/shared";
import { type DestinationStream, type Logger, pino, stdSerializers, stdTimeFunctions } from "pino";
import { StorageUnavailableError } from "../../storage/storage.ts";
import type { Settings } from "../settings/settings.ts";
import { count } from "./counters.ts";

/** What a message from a library may quote: a password in an address, a secret in a query, one of our tokens. */
const SECRETS = /(?<=:\/\/)[^\s/@"]+(?=@)|(?<=[?&](?:token|code|key|apiKey)=)[^\s&"\\]+|\blt_\w{48,}/gi;

/** In an outage every loop fails each second, and the log would fill the disk. */
const REPEATS = { most: 10, span: 10 * MINUTE };

// A log on a full disk loses its lines, and must not take the work down with it.
process.stderr.on("error", () => {});

/** JSON lines on standard error, which leaves standard output to what a command prints. */
export function createLogger(
  { logLevel }: Pick<Settings, "logLevel">,
  stream: DestinationStream = process.stderr,
  now = (): number => performance.now(),
): Logger {
  const countRepeat = repeatCounter(now);
  return pino(
    {
      level: logLevel,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
      hooks: {
        logMethod(parts, write, level) {
          if (level < 40) return write.apply(this, parts);
          const error = (parts[0] as { err?: Error } | undefined)?.err;
          count("log_lines", level >= 50 ? "error" : "warn");
          if ([error, error?.cause].some((one) => one instanceof StorageUnavailableError)) count("storage_failures");
          const like = parts.at(-1);
          const repeats = countRepeat(`${like} ${error?.constructor.name}`);
          if (repeats <= REPEATS.most) write.apply(this, parts);
          if (repeats === REPEATS.most) write.call(this, { like }, "More of these are left out, for up to 10 minutes");
        },
        streamWrite: (line) => line.replace(SECRETS, "[hidden]"),
      },
    },
    stream,
  );
}

/** Gives how often a kind of line has come in the present span. */
function repeatCounter(now: () => number): (kind: string) => number {
  const seen = new Map<string, number>();
  let endsAt = 0;
  return (kind) => {
    if (now() >= endsAt) {
      seen.clear();
      endsAt = now() + REPEATS.span;
    }
    const repeats = (seen.get(kind) ?? 0) + 1;
    seen.set(kind, repeats);
    return repeats;
  };
}

/** Drivers hang the failed command on an error, with its arguments, so only these fields are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { type, message, code, stack } = stdSerializers.err(error);
  return { type, message, code, stack };
}
