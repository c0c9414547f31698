import type { Context } from "../runtime/context.ts";
import { dropDeadLetter, listDeadLetters, retryDeadLetter } from "../runtime/dead-letters.ts";
import { withContext } from "./with-context.ts";

export function printDeadLetters(): Promise<void> {
  return withContext(async (context) => {
    for (const letter of await listDeadLetters(context))
      console.log(JSON.stringify({ ...letter, at: new Date(letter.at) }));
  });
}

export function retryDeadLetters(ids: string[]): Promise<void> {
  return forEach(ids, retryDeadLetter, "Put back");
}

export function dropDeadLetters(ids: string[]): Promise<void> {
  return forEach(ids, dropDeadLetter, "Dropped");
}

function forEach(ids: string[], act: (context: Context, id: string) => Promise<void>, done: string): Promise<void> {
  return withContext(async (context) => {
    for (const id of ids) {
      await act(context, id);
      console.log(`${done} ${id}.`);
    }
  });
}
