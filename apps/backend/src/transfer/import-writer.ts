// Writes the parts of an import. Each write can be repeated.
import type { ListingLink } from "@lowtide/extractors/links";
import { defaultRuleOf } from "../accounts/default-rule.ts";
import { type AddWatch, countLinks } from "../accounts/quotas.ts";
import { settingsChange } from "../accounts/user-settings.ts";
import { updateUser } from "../accounts/users.ts";
import { createGroup, LONGEST_NAME, listGroups } from "../groups/manage-groups.ts";
import { addPrivatePoints } from "../history/private-points.ts";
import type { Context } from "../runtime/context.ts";
import { eachResult } from "../runtime/each-result.ts";
import { newId } from "../runtime/ids.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { User } from "../storage/records/accounts.ts";
import { addListing } from "../watches/add-listing.ts";
import { createWatch } from "../watches/manage-watches.ts";
import type { Standing } from "./plan.ts";
import { settledIfFitting } from "./read/collector.ts";
import {
  type DraftAccount,
  type DraftGroup,
  type DraftWatch,
  type Entry,
  type Rejection,
  rejection,
} from "./reading.ts";

export type Placed = Entry & { listing: ListingLink };

const ALERTS_AT_ONCE = 500;

interface Target {
  user: User;
  tellAfter?: number;
  channelIds: Set<string>;
}

export class ImportWriter {
  readonly counts = { added: 0, skipped: 0, historyPoints: 0 };
  /** By the ids that they had in an export. */
  readonly #watchIds = new Map<string | undefined, string>();
  readonly #context: Context;
  readonly #target: Target;

  constructor(context: Context, target: Target) {
    this.#context = context;
    this.#target = target;
  }

  /** Settings go first, so that the new watches' alerts obey them. */
  static async open(
    context: Context,
    { user, account, tellAfter }: { user: User; account?: DraftAccount; tellAfter?: number },
  ): Promise<ImportWriter> {
    const { channels, notices } = context.storage.tables;
    if (account) {
      const inboxSeenAt = user.inboxSeenAt ?? account.inboxSeenAt;
      await updateUser(context, user.id, { ...settingsChange(account.settings), inboxSeenAt });
      const kept = account.notices.filter(({ expiresAt }) => expiresAt > context.now());
      await eachResult(kept, (notice) => notices.swap({ ...notice, userId: user.id, revision: 0 }));
    }
    const own = await channels.range({ userId: user.id }, { limit: 1000 });
    return new ImportWriter(context, { user, tellAfter, channelIds: new Set(own.map(({ id }) => id)) });
  }

  async row(row: Placed, standing: Standing | undefined, addWatch: AddWatch): Promise<void> {
    const { listing, watch, history = [] } = row;
    if (watch && standing === "new") {
      this.#watchIds.set(row.formerId, await addWatch(() => this.#addWatch(listing, watch)));
      this.counts.added += 1;
    } else if (standing) {
      if (typeof standing === "object") this.#watchIds.set(row.formerId, standing.id);
      this.counts.skipped += 1;
    } else {
      await this.#addListing(listing);
    }
    for (const { points, ...line } of history) {
      if (line.currency !== (listing.currency ?? line.currency)) {
        throw new Refusal("invalid", `Its history is in ${line.currency}, not ${listing.currency}, and is left out.`);
      }
      await addPrivatePoints(this.#context, { ...line, userId: this.#target.user.id, listingId: listing.id }, points);
      this.counts.historyPoints += points.length;
    }
  }

  /** They go to the inbox alone: no outbox entry is made for them. */
  async alerts(rows: Placed[]): Promise<void> {
    const { alerts } = this.#context.storage.tables;
    const [userId, stamp] = [this.#target.user.id, this.#context.now() * 1000];
    const all = rows.flatMap(({ listing, alerts: drafts = [] }) =>
      drafts.map((draft) => {
        const watchId = this.#watchIds.get(draft.watchId) ?? draft.watchId;
        return { ...draft, userId, listingId: listing.id, watchId, stamp };
      }),
    );
    for (let done = 0; done < all.length; done += ALERTS_AT_ONCE) {
      const batch = all.slice(done, done + ALERTS_AT_ONCE);
      const held = await alerts.getMany(batch);
      await alerts.put(batch.filter((_, index) => !held[index]));
    }
  }

  /** A group whose listings are in one group already is left out. */
  async groups(drafts: DraftGroup[], rows: Placed[]): Promise<Rejection[]> {
    const userId = this.#target.user.id;
    const idOfLink = new Map(rows.map(({ link, listing }) => [link, listing.id]));
    const own = drafts.length > 0 ? await listGroups(this.#context, userId) : [];
    const rejections: Rejection[] = [];
    for (const { links, ...draft } of drafts) {
      const listingIds = [...new Set(links.flatMap((link) => idOfLink.get(link) ?? []))];
      if (own.some((group) => listingIds.every((id) => group.listingIds.includes(id)))) continue;
      const [made] = await eachResult([draft], (one) =>
        createGroup(this.#context, userId, { ...one, name: one.name.slice(0, LONGEST_NAME), listingIds }),
      );
      if (made?.ok) own.push(made);
      else if (made) rejections.push(rejection("Group", draft.name, made.message));
    }
    return rejections;
  }

  async #addListing(link: ListingLink): Promise<string | null> {
    const known = await this.#context.storage.tables.listings.get({ id: link.id });
    if (known) return known.currency;
    await countLinks(this.#context, this.#target.user, 1);
    return (await addListing(this.#context, link, { urgent: false })).currency;
  }

  async #addWatch(listing: ListingLink, draft: DraftWatch): Promise<string> {
    const { user, tellAfter, channelIds } = this.#target;
    const id = newId(this.#context.now());
    const { series, ...terms } = settledIfFitting(draft, await this.#addListing(listing));
    const given = Object.entries(terms).filter(([, value]) => value !== undefined);
    const fields = { ...(draft.kind ? {} : defaultRuleOf(user)), ...Object.fromEntries(given) };
    const channels = draft.channelIds?.filter((id) => channelIds.has(id));
    const imported = { ...fields, channelIds: channels?.length ? channels : undefined };
    const kind = draft.kind ?? defaultRuleOf(user).kind;
    await createWatch(this.#context, user.id, { id, listingId: listing.id, kind, series, tellAfter, imported });
    return id;
  }
}
