import { hash } from "node:crypto";

export function seededRandom(seed) {
  let draws = 0;
  return () => hash("md5", `${seed} ${draws++}`, "buffer").readUInt32LE() / 2 ** 32;
}
