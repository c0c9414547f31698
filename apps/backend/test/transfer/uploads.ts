export async function upload(caller, path, body) {
  const response = await caller.send(`/api/v1${path}`, { method: "POST", body });
  const lines = (await response.text())
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { status: response.status, lines, ...lines.at(-1) };
}

export const download = async (caller, ending) => (await caller.send(`/api/v1/export.${ending}`)).text();

export const watchesOf = async ({ trpc }) => (await trpc.watches.overview.query()).items;
