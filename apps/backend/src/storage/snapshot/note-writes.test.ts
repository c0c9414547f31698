import { expect, test } from "vitest";
import { noteTakers } from "./note-writes.ts";

test("a table's writes begin in the order that they were asked for, however long their notes take", async () => {
  const flags = { get: async () => ({ id: "backup", phase: "noting" }) };
  const noted = noteTakers({ flags, lists: { add: async () => true } })();
  const begun = [];
  const write = (name) => async () => begun.push(name);
  const slowNotes = () => new Promise((resolve) => setImmediate(resolve, []));
  await Promise.all([noted(slowNotes, write("first")), noted(() => [], write("second"))]);
  expect(begun).toEqual(["first", "second"]);
});
