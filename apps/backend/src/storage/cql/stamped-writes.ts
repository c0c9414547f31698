// Statements with their own write times can share a request, since their order decides nothing.
import type { KeyValue } from "../table.ts";
import { packed, sizeOf } from "./packing.ts";
import type { Session, Statement } from "./session.ts";

/** Cassandra warns of a batch over ten partitions or 5 KiB. */
const SHARED_REQUEST = { items: 10, characters: 4000 };

interface PartitionWrite {
  session: Session;
  partition: KeyValue[];
  statements: Statement[];
  outcome: PromiseWithResolvers<void>;
}

export type WriteStamped = (session: Session, partition: KeyValue[], statements: Statement[]) => Promise<void>;

/**
 * What any table is given at once for one partition key, such as a user's, goes as one write. Small writes for the
 * same nodes then share a request.
 */
export function stampedWriter(): WriteStamped {
  const open = new Map<string, PartitionWrite>();

  function send(): void {
    for (const [session, writes] of Map.groupBy(open.values(), (write) => write.session)) {
      for (const together of Map.groupBy(writes, ({ partition }) => session.holdersOf(partition)).values()) {
        for (const request of packed(together, SHARED_REQUEST, ({ statements }) => sizeOf(statements))) {
          const done = session.write(request.flatMap(({ statements }) => statements));
          for (const { outcome } of request) outcome.resolve(done);
        }
      }
    }
    open.clear();
  }

  return (session, partition, statements) => {
    if (open.size === 0) queueMicrotask(send);
    const key = JSON.stringify(partition);
    const write = open.getOrInsertComputed(key, () => ({
      session,
      partition,
      statements: [],
      outcome: Promise.withResolvers(),
    }));
    for (const statement of statements) write.statements.push(statement);
    return write.outcome.promise;
  };
}
