// What a process and its descendants use, from Linux's /proc.
import { readdirSync, readFileSync } from "node:fs";

const TICKS_A_SECOND = 100;

export interface Memory {
  /** In MB. A file that several processes map, such as their program, counts for each. */
  resident: number;
  /** The part of that which is no file's. */
  anonymous: number;
}

/** A process may end between two reads. */
function unlessGone<Value>(read: () => Value, gone: Value): Value {
  try {
    return read();
  } catch {
    return gone;
  }
}

const read = (path: string): string => unlessGone(() => readFileSync(`/proc/${path}`, "utf8"), "");

function treeOf(pid: number): number[] {
  const threads = unlessGone(() => readdirSync(`/proc/${pid}/task`), []);
  const children = threads.flatMap((thread) => read(`${pid}/task/${thread}/children`).match(/\d+/g) ?? []);
  return [pid, ...children.flatMap((child) => treeOf(Number(child)))];
}

export function memoryOf(pid: number): Memory {
  const statuses = treeOf(pid).map((member) => read(`${member}/status`));
  const total = (field: RegExp): number =>
    Math.round(statuses.reduce((sum, status) => sum + Number(field.exec(status)?.[1] ?? 0), 0) / 1024);
  return { resident: total(/^VmRSS:\s*(\d+)/m), anonymous: total(/^RssAnon:\s*(\d+)/m) };
}

/** With that of the children that have ended. */
export function processorSecondsOf(pid: number): number {
  const ticks = treeOf(pid).flatMap((member) => read(`${member}/stat`).split(") ").at(-1).split(" ").slice(11, 15));
  return ticks.reduce((sum, count) => sum + Number(count), 0) / TICKS_A_SECOND;
}

/** Samples until the function that it gives is called. */
export function watchPeak(pid: number): () => Memory {
  const samples = [memoryOf(pid)];
  const timer = setInterval(() => samples.push(memoryOf(pid)), 25).unref();
  return () => {
    clearInterval(timer);
    const most = (field: keyof Memory): number => Math.max(...samples.map((sample) => sample[field]));
    return { resident: most("resident"), anonymous: most("anonymous") };
  };
}
