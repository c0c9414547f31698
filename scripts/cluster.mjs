// Runs a command with cluster storage. It needs nothing installed by npm, so it works in a fresh clone.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { parseArgs } from "node:util";
import { startCassandra } from "./cluster-cassandra.mjs";
import { startRedis } from "./cluster-redis.mjs";

const USAGE = `Usage: npm run cluster -- [OPTION…] COMMAND…

Runs COMMAND with LOWTIDE_REDIS_URL and LOWTIDE_CQL_URL set. A server that they already name is used as it is.

  --redis-nodes N            a Redis Cluster of N primaries
  --cql-nodes N              N Cassandra nodes, at replication factor N
  --kill-cql-node SECONDS    kills the last Cassandra node that long after COMMAND starts
  --secure                   TLS and passwords
  --long-lived               a slower start and a faster Cassandra, for benchmarks`;

const OPTIONS = {
  "redis-nodes": { type: "string", default: "1" },
  "cql-nodes": { type: "string", default: "1" },
  "kill-cql-node": { type: "string" },
  secure: { type: "boolean" },
  "long-lived": { type: "boolean" },
};

/** Options end at the command's first word, so that the command keeps its own. */
function readArguments(args) {
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const start = tokens.find(({ kind }) => kind === "positional")?.index;
  if (start === undefined) throw new Error(USAGE);
  const { values } = parseArgs({ args: args.slice(0, start), options: OPTIONS });
  for (const [name, text] of Object.entries(values)) {
    if (typeof text === "string" && !/^[1-9]\d*$/.test(text)) throw new Error(`--${name} takes a whole number.`);
  }
  if (values["kill-cql-node"] && process.env.LOWTIDE_CQL_URL) {
    throw new Error("--kill-cql-node kills only a scratch server. Unset LOWTIDE_CQL_URL.");
  }
  return { values, command: args.slice(start) };
}

async function main() {
  const { values, command } = readArguments(process.argv.slice(2));
  const { LOWTIDE_REDIS_URL: redisUrl, LOWTIDE_CQL_URL: cqlUrl } = process.env;
  let child;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => (child ? child.kill(signal) : process.exit(128 + constants.signals[signal])));
  }

  const { secure, "long-lived": longLived, "kill-cql-node": killAfter } = values;
  const [redis, database] = await Promise.all([
    redisUrl ? undefined : startRedis({ nodeCount: Number(values["redis-nodes"]), secure }),
    cqlUrl
      ? undefined
      : startCassandra({ nodeCount: Number(values["cql-nodes"]), secure, longLived, restartable: false }),
  ]);
  if (killAfter) {
    setTimeout(() => {
      console.error("Killing the last Cassandra node.");
      database.nodes.at(-1).kill();
    }, killAfter * 1000);
  }

  child = spawn(command[0], command.slice(1), {
    stdio: "inherit",
    env: { ...process.env, LOWTIDE_REDIS_URL: redisUrl || redis.url, LOWTIDE_CQL_URL: cqlUrl || database.url },
  });
  const [status, signal] = await once(child, "exit");
  await Promise.all([redis?.stop(), database?.stop()]);
  return status ?? 128 + constants.signals[signal];
}

try {
  process.exit(await main());
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
