// The installed package runs this bundle, since Node strips no types under node_modules.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import license from "rollup-plugin-license";

/** As deep as a folder under src/, so that paths relative to a source file hold in the bundle too. */
const OUTPUT = "dist/program";

/** The root package's dependencies bring binaries or files of their own, and are installed beside the bundle. */
const { dependencies } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

/** A file that is started as a thread becomes an entry point of its own. */
const threads = {
  name: "threads",
  transform: {
    filter: { id: /\.ts$/, code: "import.meta.url" },
    handler(code, id) {
      return code.replace(/new URL\("(\.[^"]+)\.ts", import\.meta\.url\)/g, (_, path) => {
        const fileName = `${basename(path)}.js`;
        this.emitFile({ type: "chunk", id: join(dirname(id), `${path}.ts`), fileName, preserveSignature: "strict" });
        return `new URL("./${fileName}", import.meta.url)`;
      });
    },
  },
};

export default {
  input: "src/cli/main.ts",
  platform: "node",
  external: Object.keys(dependencies),
  plugins: [threads, license({ thirdParty: { output: join(OUTPUT, "THIRD-PARTY-LICENCES.txt") } })],
  // V8 keeps all source in memory, at two bytes a character if one of them is not Latin-1.
  output: { dir: OUTPUT, format: "esm", cleanDir: true, strictExecutionOrder: true, charset: "ascii", comments: false },
};
