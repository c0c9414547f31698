import type { ImportLine } from "@lowtide/backend/api/serve-transfer";
import type { Preview } from "@lowtide/backend/transfer/preview";
import type { Outcome, Progress } from "@lowtide/backend/transfer/run-import";

/** The query of both calls: a column for each field, `decimal` and `asinMarketplace`. */
export type Choices = Record<string, string>;

const LARGEST_FILE = 50 * 1024 * 1024;
const CUT_OFF = "The connection was lost. The import goes on, and running it again adds nothing twice.";

async function send(path: string, file: Blob, choices: Choices): Promise<Response> {
  // The server would cut the upload off, which a browser reports as a lost connection.
  if (file.size > LARGEST_FILE) throw new Error("An import can be 50 MB. Split this one.");
  const init = { method: "POST", body: file, headers: { "content-type": "application/octet-stream" } };
  const response = await fetch(`/api/v1${path}?${new URLSearchParams(choices)}`, init).catch(() => {
    throw new Error("The file could not be sent. Check your connection, and choose it again if it has changed.");
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => undefined);
  throw new Error(refusal?.message ?? `A proxy in front of Lowtide refused the file (${response.status}).`);
}

export async function previewFile(file: Blob, choices: Choices): Promise<Preview> {
  return (await send("/imports/preview", file, choices)).json();
}

export async function importFile(file: Blob, choices: Choices, show: (progress: Progress) => void): Promise<Outcome> {
  const reader = (await send("/imports", file, choices)).body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const read = await reader?.read().catch(() => undefined);
    if (!read || read.done) throw new Error(CUT_OFF);
    const texts = (unfinished + read.value).split("\n");
    unfinished = texts.pop() ?? "";
    for (const line of texts.map((text): ImportLine => JSON.parse(text))) {
      if ("outcome" in line) return line.outcome;
      if ("error" in line) throw new Error(line.error);
      show(line.progress);
    }
  }
}
