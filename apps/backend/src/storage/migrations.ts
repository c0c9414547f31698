import type { TableDefinition } from "./table.ts";
import { TABLES } from "./tables.ts";

export interface Migration {
  /** The stored format's version once this has been applied. */
  version: number;
  createTables: TableDefinition[];
}

/** One list for both kinds of storage. A released migration never changes: add the next. */
export const MIGRATIONS: Migration[] = [
  {
    version: 1,
    createTables: [
      TABLES.listings,
      TABLES.history,
      TABLES.rollups,
      TABLES.policies,
      TABLES.favourites,
      TABLES.watches,
      TABLES.listingWatches,
      TABLES.importTurns,
      TABLES.groups,
      TABLES.exchangeRates,
      TABLES.seriesStates,
      TABLES.watchRecords,
      TABLES.watchIndex,
      TABLES.alerts,
      TABLES.notices,
      TABLES.noticeCauses,
      TABLES.mailboxes,
      TABLES.channels,
      TABLES.feedEntries,
      TABLES.signingKeys,
      TABLES.assignments,
      TABLES.heartbeats,
      TABLES.progress,
      TABLES.ruleStates,
      TABLES.ruleBundles,
      TABLES.listingAliases,
      TABLES.healthCounts,
      TABLES.pendingMarks,
      TABLES.sweeps,
      TABLES.installs,
      TABLES.privatePoints,
      TABLES.deadLetters,
      TABLES.users,
      TABLES.logins,
      TABLES.credentials,
      TABLES.invitations,
      TABLES.closings,
      TABLES.staff,
    ],
  },
];

/** The migrations that stored data still needs. Data from a newer Lowtide is refused, and left as it is. */
export function pendingMigrations(storedVersion: number): Migration[] {
  const known = MIGRATIONS.length;
  if (storedVersion > known) {
    throw new Error(
      `This data was written by a newer Lowtide (format ${storedVersion}; this one reads up to ${known}). Upgrade Lowtide to open it.`,
    );
  }
  return MIGRATIONS.slice(storedVersion);
}
