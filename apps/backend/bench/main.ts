// Each file beside this one is a benchmark, and exports `run`.
import { readdirSync } from "node:fs";
import "../../../bin/limit-heap.js";

const known = readdirSync(import.meta.dirname).flatMap((file) => /^(?!main\.)(.+)\.ts$/.exec(file)?.[1] ?? []);
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(1);
}
for (const name of wanted.length > 0 ? wanted : known) {
  console.log(`\n## ${name}`);
  await (await import(`./${name}.ts`)).run();
}
