import { setImmediate as nextTurn } from "node:timers/promises";

let turn: Promise<void> | undefined;

/** Requests and workers that get here in one turn of the event loop go on together, so that the storage can read for them at once. */
export function together(): Promise<void> {
  turn ??= nextTurn().then(() => {
    turn = undefined;
  });
  return turn;
}
