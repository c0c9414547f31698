packages: ["apps/*", "packages/*", "e2e"]
savePrefix: ""
allowBuilds:
  node: true
  "@parcel/watcher": false
  "@swc/core": false
  better-sqlite3: false
  esbuild: false
  lmdb: false
  msgpackr-extract: false
  sharp: false
overrides:
  # With 1.4.14, Plasmo's bundler stops at "Undefined dialect json specified".
  "@lezer/lr@^1": 1.4.13
permissions:
  "@trpc/client":
    skills: false
  "@trpc/server":
    skills: false
  "@trpc/tanstack-react-query":
    skills: false
