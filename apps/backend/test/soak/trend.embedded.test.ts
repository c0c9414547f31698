import { expect, test } from "vitest";
import { fittedRise } from "./trend.ts";

const samplesOf = (value) => Array.from({ length: 61 }, (_, at) => ({ at, value: value(at) }));

test("the fitted rise shows a slow leak through spikes and a step, and takes neither for one", () => {
  const spike = (at) => (at % 20 === 3 ? 50 : 0) + (at > 30 ? 40 : 0);
  expect(fittedRise(samplesOf((at) => 30 + spike(at)))).toBe(0);
  expect(fittedRise(samplesOf((at) => 30 + spike(at) + at / 20))).toBeCloseTo(3);
  expect(fittedRise(samplesOf((at) => 90 - spike(at) + at / 20))).toBeCloseTo(3);
  expect(fittedRise(samplesOf((at) => Math.floor(at / 10)))).toBeCloseTo(5);
});
