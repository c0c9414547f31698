// Cassandra 5 supports Java up to 17. It sets a security policy as it starts, which Java 25 refuses.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { installFromDebian } from "./debian.mjs";

const VERSION = 17;
const INSTALLED = "/usr/lib/jvm";

/** The command for that Java, whichever is the machine's default. */
export function requireJava() {
  const found = findJava();
  if (found) return found;
  const problem = `Cassandra needs Java ${VERSION}, which is not at JAVA_HOME, on PATH or in ${INSTALLED}.`;
  installFromDebian(`openjdk-${VERSION}-jre-headless`, problem);
  return findJava();
}

function findJava() {
  const installed = existsSync(INSTALLED) ? readdirSync(INSTALLED).map((name) => join(INSTALLED, name)) : [];
  const homes = [process.env.JAVA_HOME ?? [], installed].flat();
  return ["java", ...homes.map((home) => join(home, "bin", "java"))].find((java) =>
    spawnSync(java, ["-version"], { encoding: "utf8" }).stderr?.includes(`version "${VERSION}`),
  );
}
