import { crc32 } from "node:zlib";

/** Stored data is placed by this function, so it can never change. */
export function shardOf(key: string, count: number): number {
  return count === 1 ? 0 : crc32(key) % count;
}
