/** Makes one call of `work` for all the items that are handed in before this thread next waits. All share its outcome. */
export function gathered<Item>(work: (items: Item[]) => Promise<void>): (items: Item[]) => Promise<void> {
  let open: { parts: Item[][]; done: Promise<void> } | undefined;

  async function close(parts: Item[][]): Promise<void> {
    await new Promise(process.nextTick);
    open = undefined;
    await work(parts.flat());
  }

  return (items) => {
    if (!open) {
      const parts: Item[][] = [];
      open = { parts, done: close(parts) };
    }
    open.parts.push(items);
    return open.done;
  };
}
