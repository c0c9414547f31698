import { expect, test } from "vitest";
import { readTime } from "./read-time.ts";

test("a date and a time with no offset are both in this machine's zone", () => {
  expect(readTime("2030-01-31")).toBe(new Date(2030, 0, 31).getTime());
  expect(readTime("2030-01-31", "end")).toBe(new Date(2030, 1, 1).getTime());
  expect(readTime("2030-01-31 18:00", "end")).toBe(new Date(2030, 0, 31, 18).getTime());
  expect(readTime("2030-01-31 24:00")).toBe(new Date(2030, 1, 1).getTime());
});

test("a point's time is read as `health points` prints it", () => {
  expect(readTime("2030-01-31T18:00:00.123Z")).toBe(Date.UTC(2030, 0, 31, 18, 0, 0, 123));
  expect(readTime("2030-01-31 18:00+05:30")).toBe(Date.UTC(2030, 0, 31, 12, 30));
});

test.each(["2030-02-31", "2030-01-31 or so", "2030-01-31 25:00", "2030-01-31 6:00 pm", "31/01/2030"])(
  "%s is refused, and not taken for another day",
  (typed) => {
    expect(() => readTime(typed)).toThrow(/is not a date such as/);
  },
);
