import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createIntake } from "./intake.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("fetches wait while the reader is behind, and go in order once it catches up or fails", async () => {
  const intake = createIntake(2);
  const pages = [1, 2, 3].map(() => Promise.withResolvers<void>());
  const readings = Promise.allSettled(pages.map(({ promise }) => intake.read(() => promise)));
  const started: string[] = [];
  const fetches = ["a", "b", "c"].map((name) => intake.fetch(async () => started.push(name)));
  pages[0]?.resolve();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(started).toEqual([]);
  pages[1]?.reject(new Error("The reader failed."));
  await Promise.all(fetches);
  expect(started).toEqual(["a", "b", "c"]);
  pages[2]?.resolve();
  await readings;
});

test("shops that hang keep no other waiting, and their late answers make no extra room", async () => {
  const intake = createIntake(1);
  const hanging = Promise.withResolvers<void>();
  const late = [1, 2, 3].map(() => intake.fetch(() => hanging.promise));
  const other = vi.fn(async () => {});
  intake.fetch(other);
  await vi.advanceTimersByTimeAsync(100);
  expect(other).toHaveBeenCalledTimes(1);

  hanging.resolve();
  await Promise.all(late);
  intake.read(() => new Promise(() => {}));
  intake.fetch(other);
  await vi.advanceTimersByTimeAsync(100);
  expect(other).toHaveBeenCalledTimes(1);
});
