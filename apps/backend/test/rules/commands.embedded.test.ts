import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand } from "../support/run-command.ts";
import { scratchFolder } from "./shop-rig.ts";

const RULE = join("rules", "shop-example.json");
const page = (body) => `<link rel="canonical" href="https://shop.example/kettle"><h1>Kettle</h1>${body}`;

/** A folder with a saved page and the rule started from it. No server runs. */
async function workbench(environment = {}) {
  const cwd = await scratchFolder();
  const run = (line, more = {}) =>
    runCommand(line.split(" "), { cwd, environment: { LOWTIDE_DATA_DIR: join(cwd, "data"), ...environment, ...more } });
  await writeFile(join(cwd, "kettle.html"), page('<s class="was">€30.00</s> <p class="cost">€20.00</p>'));
  expect((await run("rules new kettle.html")).output).toContain("shop-example@1 reads new: 20.00 EUR");
  return { cwd, run };
}

test("a rule is explained, tested and compared, and one that misreads its fixtures is not published", async () => {
  const { cwd, run } = await workbench();
  expect((await run("rules explain kettle.html")).output).toMatch(/> 20.00 EUR.*\n +30.00 EUR .* struck/);
  expect(await run(`rules test ${RULE}`)).toMatchObject({ status: 0 });

  // As Windows' editors save it.
  const wrong = (await readFile(join(cwd, RULE), "utf8")).replaceAll(".cost", ".was");
  await writeFile(join(cwd, RULE), `\ufeff${wrong.replaceAll("\n", "\r\n")}`, "utf16le");
  expect((await run(`rules compare generic ${RULE} fixtures`)).output).toMatch(
    /20.00 EUR +new: 30.00 EUR\n1 of 1 pages/,
  );
  expect(await run(`rules publish ${RULE}`)).toMatchObject({
    status: 1,
    errors: expect.stringMatching(/not published.\n.*offers.new.price is "30.00", not "20.00"/),
  });
});

test("a maintainer's key signs on one machine what another accepts, and never an altered copy", async () => {
  const { cwd, run } = await workbench();
  const trust = { LOWTIDE_RULES_KEYS: (await run("rules key mine.pem")).output.split("\n").at(-1) };
  expect((await stat(join(cwd, "mine.pem"))).mode & 0o077).toBe(0);
  expect(await run(`rules publish ${RULE} --share 10% --key mine.pem`, trust)).toMatchObject({ status: 0 });
  const { output } = await run("rules export", trust);
  await writeFile(join(cwd, "good.json"), output);
  await writeFile(join(cwd, "altered.json"), output.replace(".cost", ".was"));

  const elsewhere = { ...trust, LOWTIDE_DATA_DIR: join(cwd, "elsewhere") };
  expect(await run("rules accept altered.json", elsewhere)).toMatchObject({
    status: 1,
    errors: expect.stringContaining("altered"),
  });
  expect(await run("rules accept good.json", elsewhere)).toMatchObject({ status: 0 });
  expect((await run("rules list", elsewhere)).output).toMatch(/shop-example@1 +own +trial, 10 %/);
});
