import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** It is deleted when the test ends. */
export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "lowtide-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
