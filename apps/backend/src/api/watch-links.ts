import type { ListingLink } from "@lowtide/extractors/links";
import type { Series } from "@lowtide/shared";
import { countLinks, withinWatchQuota } from "../accounts/quotas.ts";
import { findListing } from "../rules/find-listing.ts";
import { eachResult, type ItemResult } from "../runtime/each-result.ts";
import { newId } from "../runtime/ids.ts";
import type { User } from "../storage/records/accounts.ts";
import type { Watch } from "../storage/records/watches.ts";
import { addListing } from "../watches/add-listing.ts";
import { publishingAfter } from "../watches/commit-watch.ts";
import { createWatch } from "../watches/manage-watches.ts";
import { watchesOfListing } from "../watches/watches-of-listing.ts";
import type { ApiContext } from "./trpc.ts";
import { viewStored, type WatchView } from "./views/watch-view.ts";
import { type TypedEdit, withKind, withTypedTarget } from "./watch-input.ts";

/** A listing that the user watches already, or that comes twice, keeps its one watch. */
export async function watchLinks(
  ctx: ApiContext & { user: User },
  links: string[],
  terms: TypedEdit & { series?: Series },
): Promise<ItemResult<{ existed: boolean; watch: WatchView }>[]> {
  const { context, user } = ctx;
  const watch = async (link: ListingLink, id: string, unpublished: Watch[]): Promise<Watch> => {
    const { id: listingId } = await addListing(context, link);
    const settled = withKind(user, await withTypedTarget(context, listingId, { ...terms, listingId }));
    return createWatch(context, user.id, { ...settled, id }, unpublished);
  };
  await countLinks(context, user, links.length);
  return withinWatchQuota(context, user, (addWatch) =>
    publishingAfter(context, (unpublished) => {
      const watched = new Map<string, Promise<Watch>>();
      const findOrAdd = async (link: ListingLink, id: string): Promise<Watch> =>
        (await watchesOfListing(context, user.id, link.id)).at(-1) ?? addWatch(() => watch(link, id, unpublished));
      return eachResult(links, async (text) => {
        const id = newId(context.now());
        const link = await findListing(ctx, text);
        const finding = watched.get(link.id) ?? findOrAdd(link, id);
        watched.set(link.id, finding);
        const stored = await finding;
        return { existed: stored.id !== id, watch: await viewStored(context, stored) };
      });
    }),
  );
}
