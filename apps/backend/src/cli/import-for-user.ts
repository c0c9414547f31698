// Apart from the command's other code, so that a dry run loads no storage.
import { userByEmail } from "../accounts/users.ts";
import { createServices } from "../runtime/services.ts";
import { type FileTask, readFile } from "../transfer/read/read-file.ts";
import type { Reading } from "../transfer/reading.ts";
import { type Outcome, runImport } from "../transfer/run-import.ts";
import { withContext } from "./with-context.ts";
import { withProgress } from "./with-progress.ts";

export function importForUser(email: string, task: FileTask): Promise<{ reading: Reading; outcome: Outcome }> {
  return withContext(async (context) => {
    const user = await userByEmail(context, email);
    const services = createServices(context);
    try {
      const reading = await readFile({ ...task, rules: (await services.rules.current()).links });
      const outcome = await withProgress("rows", (show) =>
        runImport(services, { user, reading, report: ({ stage, done, total }) => show({ part: stage, done, total }) }),
      );
      return { reading, outcome };
    } finally {
      await services.close();
    }
  });
}
