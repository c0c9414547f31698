import { rowCodec } from "../row-codec.ts";
import type { AnyRow, AnyTable, TableDefinition } from "../table.ts";
import { type BackupFlag, endBackup, FLAG_KEPT_FOR, type Note, type Notebook } from "./notes.ts";

type ReadNotes = () => Note[] | Promise<Note[]>;

/** Makes a write, after its notes if a backup needs them. Writes begin in the order that they were asked for. */
export type Noted = <Result>(notes: ReadNotes, write: () => Promise<Result>) => Promise<Result>;

interface Look {
  steady: number;
  wall: number;
  flag: Promise<BackupFlag | undefined>;
  /** The answer has come, and no backup runs. */
  isClear: boolean;
}

/** Gives a `Noted` for each table or outbox, so that none waits for another. They share one look at the flag. */
export function noteTakers(notebook: Notebook): () => Noted {
  const { flags, flagKey, lists } = notebook;
  let look: Look | undefined;

  function recentLook(): Look {
    // The steady clock stops while a machine sleeps, and the wall clock can be set back, so both are asked.
    const [steady, wall] = [performance.now(), Date.now()];
    if (look && Math.max(steady - look.steady, wall - look.wall) < FLAG_KEPT_FOR) return look;
    const next: Look = { steady, wall, flag: flags.get(flagKey), isClear: false };
    next.flag.then((flag) => {
      next.isClear = (flag?.phase ?? "over") === "over";
    }, forgetLook);
    look = next;
    return next;
  }

  function forgetLook(): void {
    look = undefined;
  }

  async function takeNotes(recent: Look, readNotes: ReadNotes): Promise<void> {
    const known = await recent.flag;
    const flag = known?.phase === "starting" ? await flags.get(flagKey) : known;
    if (!flag || flag.phase === "over") return;
    const work = flag.phase === "starting" ? lists.isOpen(flag.id) : lists.add(flag.id, await readNotes());
    if (await work.catch(() => false)) return;
    // The backup has died, or would miss this write. It is the backup that fails, never the write.
    await endBackup(notebook, flag.id);
    forgetLook();
  }

  return () => {
    let waiting: Promise<unknown> | undefined;
    return (readNotes, write) => {
      const recent = recentLook();
      if (recent.isClear && !waiting) return write();
      const turn = Promise.allSettled([waiting, takeNotes(recent, readNotes)]).then(([, noted]) => noted);
      waiting = turn;
      return turn.then((noted) => {
        if (waiting === turn) waiting = undefined;
        return noted.status === "fulfilled" ? write() : Promise.reject(noted.reason);
      });
    };
  };
}

export function noteKeyOf(definition: TableDefinition): (row: AnyRow) => string {
  const { keyOf } = rowCodec(definition);
  return (row) => JSON.stringify(keyOf(row));
}

export function notedTable(table: AnyTable, definition: TableDefinition, noted: Noted): AnyTable {
  const keyOf = noteKeyOf(definition);
  const notesOf = (rows: AnyRow[]) => async (): Promise<Note[]> => {
    const stored = await table.getMany(rows);
    return rows.map((row, index) => [definition.name, keyOf(row), stored[index] ?? null]);
  };
  return {
    ...table,
    put: (rows) => noted(notesOf(rows), () => table.put(rows)),
    delete: (keys) => noted(notesOf(keys), () => table.delete(keys)),
    amend: (rows) => noted(notesOf(rows), () => table.amend(rows)),
    swap: (row) => noted(notesOf([row]), () => table.swap(row)),
    remove: (key) => noted(notesOf([key]), () => table.remove(key)),
  };
}
