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
# pnpm takes a release once it is a day old, or named here.
minimumReleaseAgeExclude: [mailparser@3.15.20, nodemailer@11.4.4, smtp-server@3.23.8, zod@4.7.3]
permissions:
  "@trpc/client":
    skills: false
  "@trpc/server":
    skills: false
  "@trpc/tanstack-react-query":
    skills: false
