import { listDeadLetters, retryDeadLetter } from "../runtime/dead-letters.ts";
import { withContext } from "./with-context.ts";

export function printDeadLetters(): Promise<void> {
  return withContext(async (context) => {
    for (const letter of await listDeadLetters(context))
      console.log(JSON.stringify({ ...letter, at: new Date(letter.at) }));
  });
}

export function retryDeadLetters(ids: string[]): Promise<void> {
  return withContext(async (context) => {
    for (const id of ids) {
      await retryDeadLetter(context, id);
      console.log(`Put ${id} back.`);
    }
  });
}
