import { existsSync } from "node:fs";
import { defineConfig } from "vitest/config";

const onCluster = Boolean(process.env.LOWTIDE_CQL_URL);
const hasCorpus = existsSync(new URL("../shared/corpus", import.meta.url));

// apps/backend/test runs on whichever storage the settings name; the rest needs no storage server.
export default defineConfig({
  test: {
    include: onCluster ? ["apps/backend/test/**/*.test.ts"] : ["{apps,packages,e2e}/**/*.test.{ts,tsx}"],
    exclude: [
      "**/node_modules/**",
      onCluster ? "**/*.embedded.test.ts" : "**/*.cluster.test.ts",
      ...(hasCorpus && !onCluster ? [] : ["**/*.corpus.test.ts"]),
    ],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
    maxWorkers: 2,
  },
});
