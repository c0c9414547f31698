// CQL cannot read many rows as of one moment. So while a backup runs, each writer first notes what it is about to
// replace, and the first note of a key stands in for whatever the backup's scan finds there.
import { SECOND } from "@lowtide/shared";
import { updateRow } from "../access.ts";
import type { SwapTable } from "../table.ts";

/** How long a writer may go by what it last read of the flag. */
export const FLAG_KEPT_FOR = SECOND;

/** A row or an outbox entry as it was before a write. Null: there was none. */
export type Note = [part: string, key: string, before: object | null];

/** It is in the database, so whoever can write there can see it. */
export interface BackupFlag {
  name: string;
  id: string;
  /**
   * While a backup is `starting`, every write reads the flag afresh. So all writers see it turn to `noting` at one
   * moment, and no write before that moment can rest on one after it.
   */
  phase: "starting" | "noting" | "over";
  revision: number;
}

/** Where notes wait for the backup. A list that is not read for a while ends by itself. */
export interface NoteLists {
  open(id: string): Promise<void>;
  isOpen(id: string): Promise<boolean>;
  /** False if the list has ended. */
  add(id: string, notes: Note[]): Promise<boolean>;
  /** Empties the list, and gives its notes in the order that they came. Undefined if it has ended. */
  take(id: string): Promise<Note[] | undefined>;
  close(id: string): Promise<void>;
}

export interface Notebook {
  flags: SwapTable<BackupFlag, { name: string }, { name: string }>;
  flagKey: { name: string };
  lists: NoteLists;
}

export async function endBackup({ flags, flagKey }: Notebook, id: string): Promise<void> {
  await updateRow(flags, flagKey, (flag) =>
    flag?.id === id && flag.phase !== "over" ? { ...flag, phase: "over" as const } : undefined,
  );
}
