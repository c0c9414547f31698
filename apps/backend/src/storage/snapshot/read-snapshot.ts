import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type BackupFlag, endBackup, FLAG_KEPT_FOR, type Notebook } from "./notes.ts";

/** A table or an outbox, under the name that its notes have. */
export interface SnapshotPart {
  name: string;
  pages(): AsyncIterable<object[]>;
  keyOf(item: object): string;
  /** Its items are few, and storing one twice would double it. */
  isOutbox?: boolean;
}

export interface SnapshotPage<Part> {
  part: Part;
  items: object[];
}

const ANOTHER_RUNS = "Another backup of this cluster is running, or was killed in the last half minute.";
const SPOILED =
  "Redis was lost or out of reach, or this command was paused, so a change may have been missed. Try again.";

/**
 * Every part as it was at one moment, a second after the call, as if all processes had been killed then. A table's
 * row may come twice. The pages are worth nothing unless this ends without an error.
 */
export async function* readSnapshot<Part extends SnapshotPart>(
  notebook: Notebook,
  parts: Part[],
): AsyncGenerator<SnapshotPage<Part>> {
  const { lists } = notebook;
  const id = randomUUID();
  /** For each part that is not finished, the keys whose item has been given. */
  const open = new Map(parts.map((part) => [part.name, { part, given: new Set<string>() }]));

  async function* noted(): AsyncGenerator<SnapshotPage<Part>> {
    const notes = await lists.take(id);
    if (!notes) throw new Error(SPOILED);
    for (const [name, ofPart] of Map.groupBy(notes, ([partName]) => partName)) {
      const state = open.get(name);
      if (!state) continue;
      const firsts = ofPart.filter(([, key]) => !state.given.has(key) && state.given.add(key));
      yield { part: state.part, items: firsts.flatMap(([, , before]) => before ?? []) };
    }
  }

  await lists.open(id);
  try {
    const flag = await startNoting(notebook, id);
    for (const { part, given } of open.values()) {
      for await (const page of part.pages()) {
        // A write that this page shows had made its note before.
        yield* noted();
        const untouched = page.filter((item) => !given.has(part.keyOf(item)));
        if (part.isOutbox) for (const item of untouched) given.add(part.keyOf(item));
        yield { part, items: untouched };
      }
      yield* noted();
      open.delete(part.name);
    }
    await turn(notebook, flag, "over");
  } finally {
    // If these fail, the list ends by itself and the next writer lowers the flag.
    await Promise.allSettled([endBackup(notebook, id), lists.close(id)]);
  }
}

async function startNoting(notebook: Notebook, id: string): Promise<BackupFlag> {
  const { flags, flagKey, lists } = notebook;
  const last = await flags.get(flagKey);
  const isFree = !last || !(await lists.isOpen(last.id));
  const flag = isFree && (await flags.swap({ ...flagKey, id, phase: "starting", revision: last?.revision ?? 0 }));
  if (!flag) throw new Error(ANOTHER_RUNS);
  await sleep(FLAG_KEPT_FOR * 1.1);
  return turn(notebook, flag, "noting");
}

/** A writer that could not leave its note has lowered the flag. */
async function turn({ flags }: Notebook, flag: BackupFlag, phase: BackupFlag["phase"]): Promise<BackupFlag> {
  const turned = await flags.swap({ ...flag, phase });
  if (!turned) throw new Error(SPOILED);
  return turned;
}
