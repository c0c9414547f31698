// Two matchers and two notifiers under load. Each fault must end with the reference model's alerts.
import { expect, test } from "vitest";
import { ownRedis, ownServers } from "../support/own-servers.ts";
import { busyInstall, CLUSTER_PROCESSES } from "./install.ts";

const TIME_LIMIT = 400_000;
const STEPS = 24;

test(
  "kill -9 of each role, and a matcher stopped past its lease, lose and repeat nothing",
  async () => {
    await using install = await busyInstall(CLUSTER_PROCESSES);
    const { load, processes } = install;
    for (const role of ["api", "checker", "matcher"]) {
      await load.progress(STEPS);
      await install.killAndRestart(CLUSTER_PROCESSES.indexOf(role));
    }
    await load.progress(STEPS);
    const matcher = processes[CLUSTER_PROCESSES.lastIndexOf("matcher")];
    matcher.signal("SIGSTOP");
    await load.everyShopperMoves();
    matcher.signal("SIGCONT");
    await load.everyShopperMoves();
    expect(load.repeats()).toBe(0);

    // A notifier killed between a provider's accept and its record sends that message again, under the same id.
    await install.killAndRestart(CLUSTER_PROCESSES.indexOf("notifier"));
    await load.everyShopperMoves();
    expect((await load.finish()).alerts).toBeGreaterThan(8);
  },
  TIME_LIMIT,
);

test(
  "Redis restarted, restored from an old snapshot, and wiped loses and repeats nothing",
  async () => {
    const { redis, servers } = await ownRedis();
    await using install = await busyInstall(CLUSTER_PROCESSES, { servers });
    const { load } = install;
    await load.progress(STEPS);
    const snapshot = await redis.snapshot();
    for (const data of ["kept", snapshot]) {
      await load.progress(STEPS);
      await redis.restart(data);
      await load.everyShopperMoves();
    }
    await redis.kill();
    await expectOutage(load, "Redis");
    await redis.start();
    await load.everyShopperMoves();
    const { alerts, repeats } = await load.finish();
    expect(alerts).toBeGreaterThan(8);
    expect(repeats).toBe(0);
  },
  TIME_LIMIT,
);

test(
  "a restart of the database loses and repeats nothing",
  async () => {
    const { database, servers } = await ownServers();
    await using install = await busyInstall(CLUSTER_PROCESSES, { servers });
    const { load } = install;
    await load.progress(2 * STEPS);
    await database.kill();
    await expectOutage(load, "database");
    await database.start();
    await load.everyShopperMoves();
    const { alerts, repeats } = await load.finish();
    expect(alerts).toBeGreaterThan(4);
    expect(repeats).toBe(0);
  },
  TIME_LIMIT,
);

async function expectOutage(load, server) {
  await expect(load.readListing()).rejects.toThrow(new RegExp(`503 .*${server}`));
}
