import { pipeline } from "node:stream/promises";
import { userByEmail } from "../accounts/users.ts";
import { exportJson } from "../transfer/export-json.ts";
import { exportCsv } from "../transfer/export-watches.ts";
import { withContext } from "./with-context.ts";

export function runExport({ user: email, format }: { user: string; format: "json" | "csv" }): Promise<void> {
  return withContext(async (context) => {
    const user = await userByEmail(context, email);
    const text = format === "json" ? exportJson(context, user) : exportCsv(context, user.id);
    await pipeline(text, process.stdout, { end: false });
  });
}
