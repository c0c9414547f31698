function wordsOf(text: string): Set<string> {
  return new Set(
    text
      .slice(0, 300)
      .toLowerCase()
      .match(/[\u3040-\u9fff]|[\p{L}\d]+/gu),
  );
}

/** From 0 to 1: how far two names agree. A name inside a longer one scores at least 0.5. */
export function likeness(first: string, second: string): number {
  const [a, b] = [wordsOf(first), wordsOf(second)];
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared === 0 ? 0 : (shared / a.size + shared / b.size) / 2;
}
