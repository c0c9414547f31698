import { fork } from "node:child_process";
import { once } from "node:events";
import { type Dispatcher, Pool } from "undici";

export const CONNECTIONS = 32;

/** A server in a process of its own, so that its CPU time is its alone. */
export async function startChild(environment) {
  const child = fork(new URL("./chart-server.ts", import.meta.url), { env: { ...process.env, ...environment } });
  const [port] = await once(child, "message");
  const pool = new Pool(`http://127.0.0.1:${port}`, { connections: CONNECTIONS });
  async function ask(question: string): Promise<number> {
    child.send(question);
    return (await once(child, "message"))[0];
  }
  return {
    async call(request: Dispatcher.RequestOptions) {
      const { statusCode, body } = await pool.request(request);
      if (statusCode !== 200) throw new Error(`${request.path} answered ${statusCode}.`);
      return body.text();
    },
    processorSeconds: () => ask("time"),
    startChecks: () => ask("start"),
    checks: () => ask("checks"),
    async [Symbol.asyncDispose]() {
      await pool.close();
      child.kill();
      await once(child, "exit");
    },
  };
}
