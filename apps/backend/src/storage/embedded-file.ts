// What the commands may do to the embedded file as a whole.
export { explainFault, RESTORE_ADVICE } from "./sqlite/explain-fault.ts";
export { databasePath, openSqlite, stagedPath } from "./sqlite/open-sqlite.ts";
export { applyStagedBackup, fileDamage, keptPath, stageBackup, writeBackup } from "./sqlite/whole-file.ts";
