import { statfs } from "node:fs/promises";

/** What a process without privileges may still write there. */
export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}
