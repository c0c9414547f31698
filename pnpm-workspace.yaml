packages: ["apps/*", "packages/*", "e2e"]
onlyBuiltDependencies: [node]
savePrefix: ""
ignoredBuiltDependencies: ["@parcel/watcher", "@swc/core", better-sqlite3, esbuild, lmdb, msgpackr-extract, sharp]
overrides:
  # With 1.4.14, Plasmo's bundler stops at "Undefined dialect json specified".
  "@lezer/lr@^1": 1.4.13
