// A long run with random kills. A kill resets memory, so the first process is spared for a stretch in the middle.
import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE, SECOND } from "@lowtide/shared";
import { listDeadLetters } from "../../src/runtime/dead-letters.ts";
import { eventually } from "../faults/eventually.ts";
import { busyInstall, ONE_PROCESS } from "../faults/install.ts";
import { serversUnderTest } from "../support/fresh-storage.ts";
import { seededRandom } from "../support/seeded-random.ts";
import { BIN } from "../support/serve-process.ts";
import { storedSize } from "./stored-size.ts";
import { fittedRise } from "./trend.ts";

const MEGABYTE = 1024 * 1024;
/** Parts of the run: when the first process is last killed, when it counts as warm, and when its kills go on. */
const [SPARED_FROM, WARM_AT, SPARED_UNTIL] = [0.2, 0.45, 0.9];
const SAMPLES = 60;
/** The most that the fitted line may rise while the process is warm and spared. */
const BOUNDS = {
  heap: { most: 2, unit: "MB", scale: MEGABYTE },
  resident: { most: 32, unit: "MB", scale: MEGABYTE },
  handles: { most: 100, unit: "sockets and timers", scale: 1 },
};

const minutes = Number(process.env.SOAK_MINUTES || 30);
const seed = Number(process.env.SOAK_SEED || 1);
assert.ok(minutes > 0 && Number.isSafeInteger(seed) && seed >= 0, "SOAK_MINUTES and SOAK_SEED must be numbers.");
const layout = serversUnderTest ? [...ONE_PROCESS, "checker,matcher,notifier"] : ONE_PROCESS;
/** Taking over a killed process's work takes up to 10 s on a cluster. */
const longestLife = (serversUnderTest ? 60 : 25) * SECOND;
const probe = new URL("./memory-probe.ts", import.meta.url).href;

console.log(`A soak of ${minutes} min with seed ${seed}, on ${serversUnderTest ? "a cluster" : "SQLite"}.`);
await using install = await busyInstall(layout, {
  command: [process.execPath, "--expose-gc", "--import", probe, BIN],
  settings: { LOWTIDE_LOG_LEVEL: "warn" },
  seed,
  stepMs: (serversUnderTest ? 4 : 1.5) * SECOND,
  pollMs: 300,
});
const { context, load, processes } = install;
const began = performance.now();
const elapsed = () => (performance.now() - began) / (minutes * MINUTE);
const until = (part) => sleep(Math.max(0, (part - elapsed()) * minutes * MINUTE));
const say = (text) => console.log(`${(elapsed() * minutes).toFixed(1).padStart(5)} min  ${text}`);
const assertAlive = ({ child }) => assert.equal(child.exitCode ?? child.signalCode, null, "A process ended by itself.");
let kills = 0;

async function killAtRandom(index, endsAt) {
  const random = seededRandom(`${seed} ${index} ${endsAt}`);
  for (;;) {
    await until(Math.min(endsAt, elapsed() + (random() * longestLife) / (minutes * MINUTE)));
    assertAlive(processes[index]);
    const isLast = elapsed() >= endsAt - 1e-4;
    await install.killAndRestart(index);
    kills += 1;
    say(`killed ${layout[index]} after ${load.state.steps} changes`);
    if (isLast) return;
  }
}

async function sampleMemory() {
  const { child } = processes[0];
  const samples = [];
  for (let index = 0; index <= SAMPLES; index += 1) {
    await until(WARM_AT + ((SPARED_UNTIL - WARM_AT) * index) / SAMPLES);
    assertAlive(processes[0]);
    child.send("measure");
    const [sample] = await once(child, "message", { signal: AbortSignal.timeout(2 * MINUTE) });
    samples.push({ ...sample, at: performance.now(), steps: load.state.steps });
    const [heap, resident] = [sample.heap, sample.resident].map((bytes) => (bytes / MEGABYTE).toFixed(1));
    if (index % 6 === 0) say(`heap ${heap} MB, resident ${resident} MB after ${load.state.steps} changes`);
  }
  return samples;
}

async function tendFirstProcess() {
  await killAtRandom(0, SPARED_FROM);
  await until(WARM_AT);
  const before = { sizes: await storedSize(context), steps: load.state.steps };
  const samples = await sampleMemory();
  await killAtRandom(0, 1);
  return { before, samples };
}

async function assertDrained() {
  assert.equal(await context.storage.log.length(), 0, "The listing log is not empty.");
  for (const [name, queue] of Object.entries(context.storage.queues)) {
    assert.deepEqual(await Array.fromAsync(queue.unfinished()), [], `${name} is not empty.`);
  }
}

function reportMemory(samples) {
  const [first, last] = [samples[0], samples.at(-1)];
  const span = `${((last.at - first.at) / MINUTE).toFixed(1)} min and ${last.steps - first.steps} changes`;
  const share = Math.round((100 * (last.cpuMs - first.cpuMs)) / (last.at - first.at));
  console.log(`\nThe spared process over ${span}, at ${share} % of a core:`);
  assert.ok(last.steps > first.steps, "It did no work.");
  for (const [name, { most, unit, scale }] of Object.entries(BOUNDS)) {
    const points = samples.map((sample) => ({ at: sample.at, value: sample[name] / scale }));
    const rise = fittedRise(points);
    const values = points.map(({ value }) => value);
    const level = `${Math.min(...values).toFixed(1)} to ${Math.max(...values).toFixed(1)}`;
    const verdict = rise <= most ? "flat" : "GROWS";
    console.log(`  ${name}: ${level} ${unit}, fitted rise ${rise.toFixed(2)} (bound ${most}): ${verdict}`);
    if (verdict !== "flat") process.exitCode = 1;
  }
  const highest = Math.max(...samples.map(({ residentBefore }) => residentBefore)) / MEGABYTE;
  console.log(`  resident before a collection: at most ${highest.toFixed(1)} MB`);
}

function reportStorage(before, sizes) {
  const perThousand = 1000 / (load.state.steps - before.steps);
  console.log("\nStored: when warm, at the end, and growth for 1,000 changes");
  for (const [name, size] of Object.entries(sizes)) {
    const was = before.sizes[name] ?? 0;
    const figures = [was, size, (size - was) * perThousand].map((figure) => String(Math.round(figure)).padStart(8));
    console.log(`  ${name.padEnd(24)}${figures.join("")}`);
  }
}

const tended = Promise.all([tendFirstProcess(), ...layout.slice(1).map((_, other) => killAtRandom(other + 1, 1))]);
await load.during(tended);
const [{ before, samples }] = await tended;
const { alerts, repeats } = await load.finish();
await eventually(assertDrained, SECOND);
assert.deepEqual(load.state.ownFaults, [], "A call answered 500.");
assert.deepEqual(await listDeadLetters(context), []);
reportStorage(before, await storedSize(context));
for (const server of processes) assert.equal(await server.kill("SIGTERM"), 0, "A process did not stop cleanly.");

const { steps, actions, slowestMs } = load.state;
const tally = Object.entries(actions).map(([name, count]) => `${count} ${name}`);
console.log(`\n${kills} kills and ${steps} changes: ${tally.join(", ")}.`);
console.log(`${alerts} alerts, equal to the model's; ${repeats} delivered again under the same id.`);
console.log(`The slowest change took ${(slowestMs / SECOND).toFixed(1)} s. The log and the outboxes ended empty.`);
assert.ok(alerts > 0, "Nothing fired.");
reportMemory(samples);
console.log(process.exitCode ? "\nFAILED" : "\nPassed");
