// What the scratch servers have in common: a folder, ports, a process that can be killed and started again.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { installFromDebian, isOnPath } from "./debian.mjs";

const START_LIMIT_MS = 240_000;
// Below the range that the system hands out, so that no client socket takes a port while its server restarts.
const PORTS = { first: 12_000, count: 18_000 };

export const PASSWORD = "scratch-password";

const children = new Set();
const folders = new Set();

process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  for (const folder of folders) removeFolder(folder);
});

export function scratchFolder(name) {
  const folder = mkdtempSync(join(tmpdir(), `lowtide-${name}-`));
  folders.add(folder);
  return folder;
}

export function removeFolder(folder) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  folders.delete(folder);
}

export function requireProgram(program, debianPackage) {
  if (!isOnPath(program)) installFromDebian(debianPackage, `${program} is not on PATH.`);
}

export async function freePort() {
  for (;;) {
    const port = PORTS.first + Math.floor(Math.random() * PORTS.count);
    const server = createServer().listen(port, "127.0.0.1");
    try {
      await once(server, "listening");
      await once(server.close(), "close");
      return port;
    } catch (error) {
      if (error.code !== "EADDRINUSE") throw error;
    }
  }
}

/** A self-signed certificate for the loopback addresses. */
export function makeCertificate(folder) {
  requireProgram("openssl", "openssl");
  const [certificate, key] = [join(folder, "certificate.pem"), join(folder, "key.pem")];
  const request = "req -x509 -newkey rsa:2048 -nodes -days 30 -subj /CN=lowtide-scratch -addext".split(" ");
  const names = "subjectAltName=IP:127.0.0.1,IP:127.0.0.2,IP:127.0.0.3";
  execFileSync("openssl", [...request, names, "-keyout", key, "-out", certificate], { stdio: "ignore" });
  return { certificate, key };
}

export async function accepts(host, port) {
  const socket = connect(port, host);
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/** `isReady` is given what the process has printed since it started. */
export function serverProcess({ program, args, folder, isReady }) {
  const logPath = join(folder, "server.log");
  const printed = () => readFileSync(logPath, "utf8");
  let child;

  return {
    async start() {
      const log = openSync(logPath, "w");
      // In a group of its own, so that Ctrl-C reaches the command first and the servers outlast it.
      const started = spawn(program, args, { cwd: folder, stdio: ["ignore", log, log], detached: true });
      closeSync(log);
      child = started;
      children.add(started);
      started.on("exit", () => children.delete(started));
      const deadline = Date.now() + START_LIMIT_MS;
      while (!(await isReady(printed()))) {
        if (!children.has(started) || Date.now() > deadline) {
          throw new Error(`${program} did not start:\n${printed().slice(-4000)}`);
        }
        await sleep(25);
      }
    },
    async kill() {
      if (!children.has(child)) return;
      child.kill("SIGKILL");
      await once(child, "exit");
    },
    signal: (name) => child.kill(name),
  };
}
