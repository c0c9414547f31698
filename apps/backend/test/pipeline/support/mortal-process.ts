// One process's view of the storage. It can be made to stop dead at any write, and to wake again later.

const WRITES = new Set(["put", "delete", "swap", "amend", "remove", "add", "finish", "commit", "append", "trim"]);

export function mortalProcess(
  context,
  { random = () => 0, onWrite = (_name: string, _args: unknown[]) => false } = {},
) {
  const gate = { stopped: Promise.withResolvers<void>(), woken: Promise.withResolvers<void>() };
  const underWay = new Set<Promise<unknown>>();
  const life = { state: "running", hasLease: true };

  function tracked(call) {
    const result = Promise.resolve(call());
    underWay.add(result);
    return result.finally(() => underWay.delete(result));
  }

  function stop() {
    life.state = "stopped";
    life.hasLease = false;
    gate.stopped.resolve();
  }

  function guard(name, target, method) {
    return async (...args) => {
      if (
        life.state === "running" &&
        WRITES.has(method) &&
        args[0]?.length !== 0 &&
        onWrite(`${name}.${method}`, args)
      ) {
        // The rows of one call are not atomic, so some of them may land.
        const some = Array.isArray(args[0]) && method !== "commit" ? args[0].filter(() => random() > 0.5) : [];
        if (some.length > 0) tracked(() => target[method](some));
        stop();
      }
      if (life.state === "stopped") await gate.woken.promise;
      const result = await tracked(() => target[method](...args));
      if (life.state === "stopped") await gate.woken.promise;
      return result;
    };
  }

  const guarded = (name, target) =>
    new Proxy(target, {
      get: (_, method: string) =>
        typeof target[method] === "function" && method !== "listen" ? guard(name, target, method) : target[method],
    });
  const guardedEach = (parts) =>
    Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, guarded(name, part)]));
  const { tables, queues, latest, log, schedule } = context.storage;
  const storage = {
    ...context.storage,
    tables: guardedEach(tables),
    queues: guardedEach(queues),
    ...guardedEach({ latest, log, schedule }),
  };

  return {
    context: { ...context, storage },
    life,
    stop,
    /** Gives the work's result, or undefined if the process stopped first. */
    async until(work) {
      const result = await Promise.race([work, gate.stopped.promise]);
      if (life.state === "stopped") await Promise.allSettled(underWay);
      return result;
    },
    /** It carries on where it was, unaware that others have taken its place. */
    wake() {
      life.state = "woken";
      gate.woken.resolve();
    },
  };
}
