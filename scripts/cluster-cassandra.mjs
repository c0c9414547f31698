// Apache Cassandra speaks ScyllaDB's protocol, and its makers publish the whole server to Maven Central.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { requireJava } from "./cluster-java.mjs";
import {
  accepts,
  freePort,
  makeCertificate,
  removeFolder,
  requireProgram,
  scratchFolder,
  serverProcess,
} from "./cluster-process.mjs";

const VERSION = "5.0.9";

const POM = `<project>
  <modelVersion>4.0.0</modelVersion><groupId>lowtide</groupId><artifactId>scratch</artifactId><version>1</version>
  <dependencies><dependency>
    <groupId>org.apache.cassandra</groupId><artifactId>cassandra-all</artifactId><version>${VERSION}</version>
  </dependency></dependencies>
</project>`;

const LOGGING = `<configuration>
  <appender name="out" class="ch.qos.logback.core.ConsoleAppender">
    <encoder><pattern>%date %level %logger{0} %msg%n</pattern></encoder>
  </appender>
  <logger name="org.apache.cassandra.auth" level="INFO"/>
  <root level="WARN"><appender-ref ref="out"/></root>
</configuration>`;

const OPENED_PACKAGES = [
  ..."java.io java.lang java.lang.module java.lang.reflect java.math java.net java.nio".split(" "),
  ..."java.util java.util.concurrent java.util.concurrent.atomic sun.nio.ch".split(" "),
  ..."loader math misc module ref reflect util.jar".split(" ").map((name) => `jdk.internal.${name}`),
]
  .map((name) => `java.base/${name}`)
  .concat("java.rmi/sun.rmi.registry", "java.rmi/sun.rmi.server", "java.sql/java.sql")
  .concat("java.management.rmi/com.sun.jmx.remote.internal.rmi", "jdk.management/com.sun.management.internal");

/**
 * Starts a scratch Cassandra on loopback. With several nodes, each holds every row.
 * `longLived` trades a slower start for a server that runs faster once warm.
 * One that is not `restartable` keeps its schema in memory, which makes creating and emptying tables much quicker,
 * and unless it is `longLived`, it does not sync each write.
 */
export async function startCassandra({ nodeCount = 1, secure = false, longLived = false, restartable = true } = {}) {
  const java = requireJava();
  const jars = installJars();
  const folder = scratchFolder("cassandra");
  const tls = secure ? makeCertificate(folder) : undefined;
  const shared = {
    java,
    jars,
    tls,
    longLived,
    restartable,
    nodeCount,
    port: await freePort(),
    storagePort: await freePort(),
  };
  const nodes = Array.from({ length: nodeCount }, (_, index) =>
    cassandraNode({ ...shared, index, folder: join(folder, String(index)) }),
  );

  const query = new URLSearchParams({ dc: "datacenter1", replicas: nodeCount, ...(tls && { ca: tls.certificate }) });
  const database = {
    url: `${tls ? "cqls://cassandra:cassandra@" : "cql://"}127.0.0.1:${shared.port}/lowtide?${query}`,
    nodes,
    kill: () => Promise.all(nodes.map((node) => node.kill())),
    /** Starts killed nodes, with every write that they acknowledged. */
    async start() {
      for (const node of nodes) await node.start();
    },
    async restart() {
      await this.kill();
      await this.start();
    },
    async stop() {
      await this.kill();
      removeFolder(folder);
    },
  };
  await database.start();
  return database;
}

function installJars() {
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "lowtide");
  const jars = join(cache, `cassandra-${VERSION}`);
  if (existsSync(jars)) return jars;
  requireProgram("mvn", "maven");
  console.error(`Fetching Cassandra ${VERSION} into ${jars}…`);
  mkdirSync(cache, { recursive: true });
  const work = mkdtempSync(join(cache, "fetch-"));
  try {
    writeFileSync(join(work, "pom.xml"), POM);
    const goal = ["-q", "-B", "dependency:copy-dependencies", "-DincludeScope=runtime", "-DoutputDirectory=jars"];
    execFileSync("mvn", goal, { cwd: work, stdio: ["ignore", 2, 2] });
    if (!existsSync(jars)) renameSync(join(work, "jars"), jars);
  } finally {
    removeFolder(work);
  }
  return jars;
}

function cassandraNode(node) {
  const { folder, index, java, jars, port, tls, longLived, restartable } = node;
  const host = `127.0.0.${index + 1}`;
  mkdirSync(join(folder, "triggers"), { recursive: true });
  // JSON is YAML.
  writeFileSync(join(folder, "cassandra.yaml"), JSON.stringify(configuration({ ...node, host }), null, 1));
  writeFileSync(join(folder, "logback.xml"), LOGGING);
  const properties = {
    "cassandra.config": pathToFileURL(join(folder, "cassandra.yaml")),
    "cassandra.storagedir": folder,
    "cassandra.triggers_dir": join(folder, "triggers"),
    "cassandra-foreground": "yes",
    "cassandra.skip_wait_for_gossip_to_settle": 0,
    "cassandra.ring_delay_ms": 1000,
    "cassandra.superuser_setup_delay_ms": 0,
    "cassandra.size_recorder_interval": 0,
    "cassandra.test.flush_local_schema_changes": restartable,
    "cassandra.unsafesystem": !restartable,
    "logback.configurationFile": join(folder, "logback.xml"),
    "jdk.attach.allowAttachSelf": true,
  };
  const memoryMeter = readdirSync(jars).find((name) => name.startsWith("jamm-"));
  const args = [
    ...(longLived ? ["-Xmx3g", "-Xmn800m"] : ["-Xmx1500m", "-Xmn400m", "-XX:TieredStopAtLevel=1"]),
    ...["-Xms1g", "-XX:+UseSerialGC", "-XX:-UsePerfData", `-javaagent:${join(jars, memoryMeter)}`],
    ...OPENED_PACKAGES.map((name) => `--add-opens=${name}=ALL-UNNAMED`),
    ...Object.entries(properties).map(([name, value]) => `-D${name}=${value}`),
    ...["-cp", join(jars, "*"), "org.apache.cassandra.service.CassandraDaemon"],
  ];
  let hasUser = !tls || index > 0;
  const isReady = async (printed) => {
    hasUser ||= printed.includes("Created default superuser");
    return hasUser && (await accepts(host, port));
  };
  return serverProcess({ program: java, args, folder, isReady });
}

function configuration({ host, index, nodeCount, port, storagePort, tls, folder, restartable, longLived }) {
  return {
    cluster_name: "lowtide-scratch",
    partitioner: "org.apache.cassandra.dht.Murmur3Partitioner",
    endpoint_snitch: "SimpleSnitch",
    seed_provider: [
      {
        class_name: "org.apache.cassandra.locator.SimpleSeedProvider",
        parameters: [{ seeds: `127.0.0.1:${storagePort}` }],
      },
    ],
    listen_address: host,
    rpc_address: host,
    storage_port: storagePort,
    native_transport_port: port,
    num_tokens: 1,
    initial_token: String((2n ** 64n / BigInt(nodeCount)) * BigInt(index) - 2n ** 63n + 1n),
    auto_bootstrap: false,
    // A periodic sync would lose the last writes to `kill -9`, and flatter a benchmark.
    ...(restartable || longLived
      ? { commitlog_sync: "batch" }
      : { commitlog_sync: "periodic", commitlog_sync_period: "10s" }),
    paxos_variant: "v2",
    auto_snapshot: false,
    concurrent_reads: 4,
    concurrent_writes: 8,
    concurrent_compactors: 1,
    native_transport_max_threads: 32,
    key_cache_size: "0MiB",
    counter_cache_size: "0MiB",
    index_summary_resize_interval: null,
    ...(tls && secured(tls, folder)),
  };
}

function secured({ certificate, key }, folder) {
  const keystore = join(folder, "keystore.pem");
  writeFileSync(keystore, readFileSync(key, "utf8") + readFileSync(certificate, "utf8"));
  return {
    authenticator: "PasswordAuthenticator",
    client_encryption_options: {
      enabled: true,
      optional: false,
      ssl_context_factory: { class_name: "org.apache.cassandra.security.PEMBasedSslContextFactory" },
      keystore,
    },
  };
}
