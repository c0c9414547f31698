import { updateRow } from "../../storage/access.ts";
import type { Storage } from "../../storage/storage.ts";

const known = new WeakMap<Storage, Map<string, string>>();

/** The key for a purpose. The first process to ask makes it, and it never changes. */
export async function signingKey(storage: Storage, purpose: string, make: () => string): Promise<string> {
  const keys = known.getOrInsertComputed(storage, () => new Map());
  const cached = keys.get(purpose);
  if (cached) return cached;
  const row = await updateRow(storage.tables.signingKeys, { purpose }, (stored) =>
    stored ? undefined : { purpose, value: make() },
  );
  if (!row) throw new Error(`The signing key for ${purpose} was not stored.`);
  keys.set(purpose, row.value);
  return row.value;
}
