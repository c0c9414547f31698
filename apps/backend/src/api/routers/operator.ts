import * as z from "zod";
import { dropDeadLetter, listDeadLetters, retryDeadLetter } from "../../runtime/dead-letters.ts";
import { byId, isoTime, timeField } from "../../runtime/fields.ts";
import { readLag } from "../../runtime/monitoring/lag.ts";
import { pageOutput } from "../paging.ts";
import { adminProcedure, maintainerProcedure, router } from "../trpc.ts";

const backlogSchema = z.object({ name: z.string(), waiting: z.number(), oldestSeconds: z.number() });
const letterSchema = z.object({
  id: z.string(),
  origin: z.string(),
  at: timeField,
  error: z.string(),
  item: z.unknown(),
});

export const operatorRouter = router({
  lag: maintainerProcedure
    .meta({ rest: "GET /lag", summary: "What waits in the listing log and in each outbox" })
    .output(pageOutput(backlogSchema))
    .query(async ({ ctx }) => ({ items: await readLag(ctx.context), nextCursor: null })),

  /** For admins alone, since the items tell what users watch. */
  deadLetters: adminProcedure
    .meta({ rest: "GET /dead-letters", summary: "Work that kept failing" })
    .output(pageOutput(letterSchema))
    .query(async ({ ctx }) => ({
      items: (await listDeadLetters(ctx.context)).map((letter) => ({ ...letter, at: isoTime(letter.at) })),
      nextCursor: null,
    })),

  retryDeadLetter: adminProcedure
    .meta({ rest: "POST /dead-letters/{id}/retry", summary: "Put a dead letter back where it came from" })
    .input(byId)
    .mutation(({ ctx, input }) => retryDeadLetter(ctx.context, input.id)),

  dropDeadLetter: adminProcedure
    .meta({ rest: "DELETE /dead-letters/{id}", summary: "Delete a dead letter, whose work is then never done" })
    .input(byId)
    .mutation(({ ctx, input }) => dropDeadLetter(ctx.context, input.id)),
});
