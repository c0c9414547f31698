packages: ["apps/*", "packages/*", "e2e"]
onlyBuiltDependencies: [node]
savePrefix: ""
ignoredBuiltDependencies: [better-sqlite3, esbuild]
