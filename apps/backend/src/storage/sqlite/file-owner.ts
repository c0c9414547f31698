import { existsSync, lchownSync, statSync } from "node:fs";
import { dirname } from "node:path";

/** The server may run as a user of its own, who could not open a file that root has made beside the database. */
export function giveToOwnerOf(database: string, file: string): void {
  if (process.geteuid?.() !== 0) return;
  const { uid, gid } = statSync(file !== database && existsSync(database) ? database : dirname(database));
  try {
    lchownSync(file, uid, gid);
  } catch (error) {
    // A network share or a rootless container may decide its files' owners itself.
    if (!/^(EPERM|EINVAL|ENOTSUP|ENOSYS)$/.test(String((error as NodeJS.ErrnoException).code))) throw error;
  }
}
