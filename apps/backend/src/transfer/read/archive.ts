import { buffer } from "node:stream/consumers";
import { type Entry, fromBufferPromise } from "yauzl";
import { Refusal } from "../../runtime/refusal.ts";

/** For all that is read from one archive. What is not read is never unpacked. */
const LARGEST_UNPACKED = 256 * 1024 * 1024;

export interface Archive {
  names: string[];
  /** Undefined when there is no such file. */
  read(name: string): Promise<Buffer | undefined>;
}

/** yauzl stops at the size that an entry declares, so counting declared sizes bounds a zip bomb. */
export async function openArchive(bytes: Uint8Array): Promise<Archive> {
  const entries = new Map<string, Entry>();
  const zip = await fromBufferPromise(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)).catch(damaged);
  try {
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
  } catch (error) {
    damaged(error as Error);
  }
  let unpacked = 0;
  return {
    names: [...entries.keys()],
    async read(name) {
      const entry = entries.get(name);
      if (!entry) return undefined;
      unpacked += entry.uncompressedSize;
      if (unpacked > LARGEST_UNPACKED) throw new Refusal("too_large", "This file unpacks to more than 256 MB.");
      return zip.openReadStreamPromise(entry).then(buffer).catch(damaged);
    },
  };
}

export function damaged(error: Error): never {
  throw new Refusal("invalid", `This file is damaged or incomplete (${error.message}). Save it again.`);
}
