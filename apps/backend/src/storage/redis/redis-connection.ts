import { SECOND } from "@lowtide/shared";
import { Cluster, Redis, type RedisOptions } from "ioredis";
import { readServerAddress, type ServerAddress } from "../server-address.ts";
import { StorageUnavailableError } from "../storage.ts";

const COMMAND_TIMEOUT = 5 * SECOND;
const RECONNECT_DELAY = SECOND / 4;
/** Replies that tell of the server's state. Any other reply is a fault in the request. */
const OUTAGE_REPLY = /^(OOM|LOADING|READONLY|BUSY|MISCONF|MASTERDOWN|CLUSTERDOWN|TRYAGAIN|NOREPLICAS|MOVED|ASK)\b/;

/** These speak of the driver's options, which tells an operator nothing. */
const LOST_CONNECTION = /^(Reached the max retries|Stream isn't writeable|Cluster isn't ready).*/;

export type RedisClient = Redis | Cluster;
export type Argument = string | number | Buffer;

export interface Script {
  name: string;
  lua: string;
}

type ScriptCalls = Record<string, ((key: string, args: Argument[]) => Promise<unknown>) | undefined>;

export function readRedisAddress(text: string): ServerAddress {
  const setting = "LOWTIDE_REDIS_URL";
  const example = "redis://127.0.0.1:6379";
  const address = readServerAddress(text, { setting, scheme: "redis", defaultPort: 6379, example, options: [] });
  if (!/^\d*$/.test(address.path)) throw new Error(`${setting}: the path is a database's number, such as /0.`);
  return address;
}

/** The commands of one turn of the event loop leave together, since a system call costs more than most of them. */
class CorkedRedis extends Redis {
  override sendCommand(...command: Parameters<Redis["sendCommand"]>): unknown {
    const socket = this.stream;
    if (this.status === "ready" && !socket.writableCorked) {
      socket.cork();
      setImmediate(() => socket.uncork());
    }
    return super.sendCommand(...command);
  }
}

/** A single server or a Redis Cluster. While it is away, commands fail at once and none is kept to send later. */
export class RedisConnection {
  readonly client: RedisClient;
  readonly #label: string;
  #lastError: Error | undefined;

  constructor(client: RedisClient, label: string) {
    this.client = client;
    this.#label = label;
    client.on("error", (error: Error) => {
      this.#lastError = error;
    });
    client.on("ready", () => {
      this.#lastError = undefined;
    });
  }

  /** The server says whether it is part of a cluster. */
  static async open(address: ServerAddress): Promise<RedisConnection> {
    const { nodes, label, username, password, tls } = address;
    const options = {
      username,
      password,
      tls,
      protocol: 2,
      commandTimeout: COMMAND_TIMEOUT,
      connectTimeout: COMMAND_TIMEOUT,
      // A server that vanished without closing the socket.
      socketTimeout: 2 * COMMAND_TIMEOUT,
      maxRetriesPerRequest: 0,
      autoResendUnfulfilledCommands: false,
      autoResubscribe: false,
    } satisfies RedisOptions;
    const shared = { lazyConnect: true, enableOfflineQueue: false };
    if (nodes.length === 1) {
      const own = { db: Number(address.path), retryStrategy: () => RECONNECT_DELAY };
      const single = await new RedisConnection(
        new CorkedRedis({ ...nodes[0], ...options, ...shared, ...own }),
        label,
      ).connect();
      if (!(await single.run((client) => client.info("cluster"))).includes("cluster_enabled:1")) return single;
      single.close();
    }
    const cluster = new Cluster(nodes, {
      ...shared,
      redisOptions: options,
      clusterRetryStrategy: () => RECONNECT_DELAY,
      // A command that met a closed socket may have run, so it is not sent again. The slots are polled instead.
      retryDelayOnFailover: 0,
      slotsRefreshInterval: 2 * SECOND,
      slotsRefreshTimeout: COMMAND_TIMEOUT,
    });
    return new RedisConnection(cluster, label).connect();
  }

  async connect(): Promise<this> {
    try {
      await this.run((client) => client.connect());
      return this;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** A connection to listen on. A cluster client has one of its own. */
  async forListening(): Promise<RedisConnection> {
    if (this.client instanceof Cluster) return this;
    return new RedisConnection(this.client.duplicate({ socketTimeout: undefined }), this.#label).connect();
  }

  async run<Result>(command: (client: RedisClient) => Promise<Result>): Promise<Result> {
    try {
      return await command(this.client);
    } catch (thrown) {
      const error = thrown as Error;
      if (error.name === "ReplyError" && !OUTAGE_REPLY.test(error.message)) throw error;
      const message = (this.#lastError ?? error).message.replace(LOST_CONNECTION, "the connection was lost");
      throw new StorageUnavailableError(`Redis at ${this.#label} is unavailable: ${message}`, { cause: error });
    }
  }

  /** Strings in the reply come as buffers. */
  script<Reply>({ name, lua }: Script, key: string, args: Argument[]): Promise<Reply> {
    return this.run((client) => {
      const calls = client as unknown as ScriptCalls;
      if (!calls[name]) client.defineCommand(name, { lua, numberOfKeys: 1 });
      return calls[`${name}Buffer`]?.(key, args) as Promise<Reply>;
    });
  }

  /** An evicted key would be a lost event or an unscheduled listing, and nothing would tell. */
  async refuseEviction(): Promise<void> {
    const servers = this.client instanceof Cluster ? this.client.nodes("master") : [this.client];
    for (const server of servers) {
      const policy = /maxmemory_policy:(\S+)/.exec(await this.run(() => server.info("memory")))?.[1];
      if (policy === "noeviction") continue;
      throw new StorageUnavailableError(
        `Redis at ${server.options.host}:${server.options.port} has maxmemory-policy ${policy}, so it may drop Lowtide's data. Set it to noeviction.`,
      );
    }
  }

  close(): void {
    this.client.disconnect();
  }
}
