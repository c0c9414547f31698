/** Well under Cassandra's 50 KiB limit for a batch, even if every character takes three bytes. */
export const BATCH = { items: 100, characters: 14_000 };

export function sizeOf(statements: { params: unknown[] }[]): number {
  let size = 0;
  for (const { params } of statements) for (const value of params) size += typeof value === "string" ? value.length : 8;
  return size;
}

/** Cuts the items into runs that stay within the limits. One that is too large goes alone. */
export function packed<Item>(
  items: Item[],
  most: { items: number; characters: number },
  charactersOf: (item: Item) => number,
): Item[][] {
  const runs: Item[][] = [];
  let room = 0;
  for (const item of items) {
    const size = charactersOf(item);
    const open = runs.at(-1);
    if (open && open.length < most.items && size <= room) open.push(item);
    else {
      runs.push([item]);
      room = most.characters;
    }
    room -= size;
  }
  return runs;
}
