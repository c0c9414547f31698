import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import {
  freePort,
  makeCertificate,
  PASSWORD,
  removeFolder,
  requireProgram,
  scratchFolder,
  serverProcess,
} from "./cluster-process.mjs";

const SLOTS = 16_384;

/** Starts a scratch Redis on loopback: one server, or a Redis Cluster of `nodeCount` primaries. */
export async function startRedis({ nodeCount = 1, secure = false } = {}) {
  requireProgram("redis-server", "redis-server");
  const folder = scratchFolder("redis");
  const tls = secure ? makeCertificate(folder) : undefined;
  const nodes = [];
  for (let index = 0; index < nodeCount; index++) {
    nodes.push(await redisNode({ folder: join(folder, String(index)), clustered: nodeCount > 1, tls }));
  }
  const each = (action) => Promise.all(nodes.map(action));
  const formed = async () => {
    if (nodeCount === 1) return;
    while (!(await each((node) => node.command("cluster", "info"))).every((info) => info.includes("state:ok"))) {
      await sleep(100);
    }
  };

  await each((node) => node.start());
  if (nodeCount > 1) await joinNodes(nodes);
  await formed();

  const address = `127.0.0.1:${nodes[0].port}`;
  return {
    url: tls ? `rediss://:${PASSWORD}@${address}?ca=${encodeURIComponent(tls.certificate)}` : `redis://${address}`,
    nodes,
    /** What every node holds now, for `start` or `restart` to go back to. */
    snapshot: () => each((node) => node.snapshot()),
    kill: () => each((node) => node.kill()),
    /** Starts killed nodes: empty, or from a snapshot. */
    async start(snapshot) {
      await each((node, index) => node.start(snapshot?.[index]));
      await formed();
    },
    /** `data` is "kept", "wiped" or a snapshot. */
    async restart(data) {
      const snapshot = data === "kept" ? await this.snapshot() : data === "wiped" ? undefined : data;
      await this.kill();
      await this.start(snapshot);
    },
    async stop() {
      await this.kill();
      removeFolder(folder);
    },
  };
}

async function redisNode({ folder, clustered, tls }) {
  mkdirSync(folder);
  const [port, busPort] = [await freePort(), await freePort()];
  const options = {
    bind: "127.0.0.1",
    port,
    save: "",
    "maxmemory-policy": "noeviction",
    "hash-max-listpack-value": 512,
    "hash-max-listpack-entries": 512,
    ...(clustered && { "cluster-enabled": "yes", "cluster-port": busPort }),
    ...(tls && {
      port: 0,
      "tls-port": port,
      "tls-cert-file": tls.certificate,
      "tls-key-file": tls.key,
      "tls-ca-cert-file": tls.certificate,
      "tls-auth-clients": "no",
      "tls-cluster": "yes",
      requirepass: PASSWORD,
    }),
  };
  const server = serverProcess({
    program: "redis-server",
    args: Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]),
    folder,
    isReady: (printed) => /ready to accept connections/i.test(printed),
  });
  const access = tls ? ["--tls", "--cacert", tls.certificate, "--pass", PASSWORD] : [];
  const command = async (...words) =>
    (await promisify(execFile)("redis-cli", ["-p", port, ...access, ...words].map(String))).stdout;
  const dump = join(folder, "dump.rdb");

  return {
    ...server,
    port,
    busPort,
    command,
    async snapshot() {
      await command("save");
      return readFileSync(dump);
    },
    start(snapshot) {
      if (snapshot) writeFileSync(dump, snapshot);
      else rmSync(dump, { force: true });
      return server.start();
    },
  };
}

async function joinNodes(nodes) {
  const firstSlot = (index) => Math.floor((index * SLOTS) / nodes.length);
  for (const [index, node] of nodes.entries()) {
    await node.command("cluster", "addslotsrange", firstSlot(index), firstSlot(index + 1) - 1);
    await node.command("cluster", "meet", "127.0.0.1", nodes[0].port, nodes[0].busPort);
  }
}
