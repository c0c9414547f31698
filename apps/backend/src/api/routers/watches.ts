import * as z from "zod";
import { withinWatchQuota } from "../../accounts/quotas.ts";
import type { Context } from "../../runtime/context.ts";
import { eachResult, refusedSchema } from "../../runtime/each-result.ts";
import { byId, idField, tagsField } from "../../runtime/fields.ts";
import type { Watch } from "../../storage/records/watches.ts";
import { publishingAfter, type WatchKey } from "../../watches/commit-watch.ts";
import {
  createWatch,
  deleteWatch,
  editWatch,
  getWatch,
  listWatches,
  restoreWatch,
  retagWatch,
} from "../../watches/manage-watches.ts";
import { watchesOfListing } from "../../watches/watches-of-listing.ts";
import { idPageFields, LARGEST_PAGE, type Page, type PageRequest, pageInput, pageOutput, toPage } from "../paging.ts";
import { router, userProcedure } from "../trpc.ts";
import { listingSchema, viewListings } from "../views/listing-view.ts";
import { viewStored, viewWatches, watchSchema } from "../views/watch-view.ts";
import { editFields, newWatchFields, withKind, withTypedTarget } from "../watch-input.ts";
import { watchLinks } from "../watch-links.ts";
import { explainWatch } from "./explanations.ts";
import { linkField } from "./listings.ts";

const MOST_LINKS = 500;
const bulkInput = z.strictObject({
  ids: z.array(idField).max(LARGEST_PAGE),
  action: z.enum(["pause", "resume", "delete", "restore", "tag", "untag"]),
  tags: tagsField.default([]),
});

export const watchesRouter = router({
  list: userProcedure
    .meta({ rest: "GET /watches", summary: "Your watches, oldest first" })
    .input(z.object({ ...idPageFields, listingId: idField.optional() }).prefault({}))
    .output(pageOutput(watchSchema))
    .query(async ({ ctx: { context, user }, input }) => {
      const { items, nextCursor } = await pageOfWatches(context, user.id, input);
      return { items: await viewWatches(context, items), nextCursor };
    }),

  overview: userProcedure
    .meta({ rest: "GET /watches/overview", summary: "Your watches, each with its listing" })
    .input(pageInput)
    .output(pageOutput(watchSchema.extend({ listing: listingSchema })))
    .query(async ({ ctx: { context, user }, input }) => {
      const { items, nextCursor } = await pageOfWatches(context, user.id, input);
      const listingIds = items.map(({ listingId }) => listingId);
      const [watches, listings] = await Promise.all([viewWatches(context, items), viewListings(context, listingIds)]);
      const joined = watches.flatMap((watch) => {
        const listing = listings.get(watch.listingId);
        return listing ? { ...watch, listing } : [];
      });
      return { items: joined, nextCursor };
    }),

  get: userProcedure
    .meta({ rest: "GET /watches/{id}", summary: "One watch" })
    .input(byId)
    .output(watchSchema)
    .query(async ({ ctx: { context, user }, input: { id } }) =>
      viewStored(context, await getWatch(context, { userId: user.id, id })),
    ),

  explain: explainWatch,

  create: userProcedure
    .meta({ rest: "POST /watches", summary: "Watch a listing" })
    .input(z.strictObject({ listingId: idField, ...newWatchFields }))
    .output(watchSchema)
    .mutation(async ({ ctx: { context, user }, input }) => {
      const terms = withKind(user, await withTypedTarget(context, input.listingId, input));
      const watch = await withinWatchQuota(context, user, (addWatch) =>
        addWatch(() => createWatch(context, user.id, terms)),
      );
      return viewStored(context, watch);
    }),

  addLinks: userProcedure
    .meta({ rest: "POST /watches/links", summary: "Watch many links, with a result for each" })
    .input(z.strictObject({ links: z.array(linkField).min(1).max(MOST_LINKS), ...newWatchFields }))
    .output(
      z.object({
        results: z.array(
          z.union([z.object({ ok: z.literal(true), existed: z.boolean(), watch: watchSchema }), refusedSchema]),
        ),
      }),
    )
    .mutation(async ({ ctx, input: { links, ...terms } }) => ({ results: await watchLinks(ctx, links, terms) })),

  edit: userProcedure
    .meta({ rest: "PATCH /watches/{id}", summary: "Change a watch. Null clears a field" })
    .input(z.strictObject({ id: idField, ...editFields }))
    .output(watchSchema)
    .mutation(async ({ ctx: { context, user }, input: { id, ...typed } }) => {
      const key = { userId: user.id, id };
      const edit = await withTypedTarget(context, (await getWatch(context, key)).listingId, typed);
      return viewStored(context, await editWatch(context, key, edit));
    }),

  delete: userProcedure
    .meta({ rest: "DELETE /watches/{id}", summary: "Delete a watch" })
    .input(byId)
    .mutation(({ ctx: { context, user }, input: { id } }) => deleteWatch(context, { userId: user.id, id })),

  restore: userProcedure
    .meta({ rest: "POST /watches/{id}/restore", summary: "Undo a delete, within 30 days" })
    .input(byId)
    .output(watchSchema)
    .mutation(async ({ ctx: { context, user }, input: { id } }) => {
      const restore = (): Promise<Watch> => restoreWatch(context, { userId: user.id, id });
      return viewStored(context, await withinWatchQuota(context, user, (addWatch) => addWatch(restore)));
    }),

  bulk: userProcedure
    .meta({ rest: "POST /watches/bulk", summary: "Pause, resume, delete, restore or tag many watches" })
    .input(bulkInput)
    .output(z.object({ done: z.number(), failed: z.array(z.object({ id: z.string(), message: z.string() })) }))
    .mutation(async ({ ctx: { context, user }, input }) => {
      const ids = [...new Set(input.ids)];
      const results = await publishingAfter(context, (unpublished) => {
        const act = (id: string): Promise<object> =>
          actOn(context, { userId: user.id, id }, input, unpublished).then(() => ({}));
        return input.action === "restore"
          ? withinWatchQuota(context, user, (addWatch) => eachResult(ids, (id) => addWatch(() => act(id))))
          : eachResult(ids, act);
      });
      const failed = results.flatMap((result, index) => (result.ok ? [] : { id: ids[index] as string, ...result }));
      return { done: ids.length - failed.length, failed };
    }),
});

async function pageOfWatches(
  context: Context,
  userId: string,
  { cursor, limit, listingId }: PageRequest & { listingId?: string },
): Promise<Page<Watch>> {
  const watches = listingId
    ? (await watchesOfListing(context, userId, listingId)).filter(({ id }) => id > (cursor ?? ""))
    : await listWatches(context, userId, { after: cursor ?? undefined, limit: limit + 1 });
  return toPage(watches, limit, ({ id }) => id);
}

async function actOn(
  context: Context,
  key: WatchKey,
  { action, tags }: z.infer<typeof bulkInput>,
  unpublished: Watch[],
): Promise<unknown> {
  if (action === "delete") return deleteWatch(context, key, unpublished);
  if (action === "restore") return restoreWatch(context, key, unpublished);
  if (action === "pause" || action === "resume")
    return editWatch(context, key, { paused: action === "pause" }, unpublished);
  if (action === "tag") return retagWatch(context, key, (before) => [...new Set([...before, ...tags])]);
  return retagWatch(context, key, (before) => before.filter((tag) => !tags.includes(tag)));
}
