import { SECOND } from "@lowtide/shared";
import { expect, onTestFinished, test, vi } from "vitest";
import { createLanes } from "./lanes.ts";

/** A lane of one, whose sends end when the test says so. */
function narrowLane() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const inLane = createLanes();
  const open = [];
  const results = [];
  async function send(thenWait = 0) {
    const work = () => new Promise<never>((resolve) => open.push(resolve));
    void inLane({ key: "host", width: 1 }, work).then((result) => results.push(result));
    await vi.advanceTimersByTimeAsync(thenWait);
  }
  return { send, open, results };
}

test("once a send has waited in vain, the next are handed back at once, and for longer as the jam lasts", async () => {
  const { send, results } = narrowLane();
  await send();
  await send(2 * SECOND);
  await send(10 * SECOND);
  await send(100 * SECOND);
  await send();
  expect(results.map(({ afterMs }) => afterMs / SECOND)).toEqual([2, 2, 10, 60]);
});

test("sends wait their turn again when one has got through", async () => {
  const { send, open, results } = narrowLane();
  await send();
  await send(SECOND);
  await send(SECOND);
  open[0]({ outcome: "accepted" });
  await vi.advanceTimersByTimeAsync(0);
  await send(SECOND);
  open[1]({ outcome: "accepted" });
  await vi.advanceTimersByTimeAsync(0);
  expect(results.map(({ outcome }) => outcome)).toEqual(["retry", "accepted", "accepted"]);
  expect(open).toHaveLength(3);
});
