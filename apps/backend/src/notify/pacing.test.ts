import { expect, test } from "vitest";
import { afterQuietHours, nextMessageAt } from "./pacing.ts";

const berlin = { digestSeconds: 0, timeZone: "Europe/Berlin" };
const iso = (time) => new Date(time).toISOString().replace(":00.000", "");
const night = { from: 22 * 60, to: 7 * 60 };

test.each([
  ["before they begin", night, "2027-01-10T20:59Z", "2027-01-10T20:59Z"],
  ["in the evening", night, "2027-01-10T21:00Z", "2027-01-11T06:00Z"],
  ["as they end", night, "2027-01-11T06:00Z", "2027-01-11T06:00Z"],
  ["on the night that the clocks go forward", night, "2027-03-27T22:00Z", "2027-03-28T05:00Z"],
  ["on the night that the clocks go back", night, "2027-10-30T22:00Z", "2027-10-31T06:00Z"],
  ["when they end in the hour that is skipped", { from: 0, to: 150 }, "2027-03-28T00:30Z", "2027-03-28T01:30Z"],
  ["in the second of two hours that they end in", { from: 0, to: 150 }, "2027-10-31T01:10Z", "2027-10-31T01:30Z"],
])("quiet hours, %s", (_name, quietHours, time, expected) => {
  expect(iso(afterQuietHours({ ...berlin, quietHours }, Date.parse(time)))).toBe(expected);
});

test.each([
  ["daily", { minute: 540 }, "2027-01-06T08:00Z"],
  ["on Mondays", { minute: 540, weekday: 1 }, "2027-01-11T08:00Z"],
])("a summary %s goes at its next time, or at once if that has been slept through", (_name, summary, expected) => {
  const waitingSince = Date.parse("2027-01-05T12:00Z");
  const at = (now) => iso(nextMessageAt({ ...berlin, summary }, { lastMessageAt: 0 }, { waitingSince, now }));
  expect(at(waitingSince)).toBe(expected);
  expect(at(Date.parse("2027-01-20T12:00Z"))).toBe("2027-01-20T12:00Z");
});

test.each(["America/Los_Angeles", "us/pacific", "PST", "-08:00"])("quiet hours hold in a zone named %s", (timeZone) => {
  const time = Date.parse("2027-01-11T08:00Z");
  expect(iso(afterQuietHours({ digestSeconds: 0, timeZone, quietHours: night }, time))).toBe("2027-01-11T15:00Z");
});
