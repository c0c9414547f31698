// Listings that a user takes to be one product. Every call has the user's id in its key, so none can reach another's.
import * as z from "zod";
import type { Context } from "../runtime/context.ts";
import { newId } from "../runtime/ids.ts";
import { Refusal } from "../runtime/refusal.ts";
import { updateRow, wholeRange } from "../storage/access.ts";
import type { Group } from "../storage/records/groups.ts";

/** More lines than this cannot be told apart on a chart. */
export const MOST_IN_A_GROUP = 12;
export const LONGEST_NAME = 200;
const MOST_GROUPS = 1000;

export const groupNameField = z.string().trim().min(1).max(LONGEST_NAME);

type GroupKey = Pick<Group, "userId" | "id">;

export interface GroupEdit {
  name?: string;
  /** Null: the one that most of its listings have. */
  currency?: string | null;
  add?: string[];
  remove?: string[];
}

export function listGroups({ storage }: Context, userId: string): Promise<Group[]> {
  return wholeRange(storage.tables.groups, { userId }, { sortKey: ({ id }) => [id] });
}

export async function getGroup({ storage }: Context, key: GroupKey): Promise<Group> {
  return existing(await storage.tables.groups.get(key));
}

export async function createGroup(
  context: Context,
  userId: string,
  draft: Pick<Group, "name" | "currency" | "listingIds">,
): Promise<Group> {
  const listingIds = members(draft.listingIds);
  await checkListings(context, listingIds);
  if ((await listGroups(context, userId)).length >= MOST_GROUPS) {
    throw new Refusal("forbidden", "You can have 1,000 groups. Delete one first.");
  }
  const group = { ...draft, listingIds, userId, id: newId(context.now()), revision: 0 };
  return existing(await context.storage.tables.groups.swap(group));
}

export async function editGroup(context: Context, key: GroupKey, edit: GroupEdit): Promise<Group> {
  const { add = [], remove = [] } = edit;
  await checkListings(context, add);
  const stored = await updateRow(context.storage.tables.groups, key, (row) => {
    const group = existing(row);
    const listingIds = members([...group.listingIds, ...add].filter((id) => !remove.includes(id)));
    const currency = edit.currency === undefined ? group.currency : (edit.currency ?? undefined);
    return { ...group, name: edit.name ?? group.name, currency, listingIds };
  });
  return existing(stored);
}

export async function deleteGroup(context: Context, key: GroupKey): Promise<void> {
  if (!(await context.storage.tables.groups.remove(await getGroup(context, key)))) await deleteGroup(context, key);
}

function members(listingIds: string[]): string[] {
  const distinct = [...new Set(listingIds)];
  if (distinct.length >= 2 && distinct.length <= MOST_IN_A_GROUP) return distinct;
  throw new Refusal("invalid", `A group has from 2 to ${MOST_IN_A_GROUP} listings.`);
}

async function checkListings({ storage }: Context, ids: string[]): Promise<void> {
  const missing = ids[(await storage.tables.listings.getMany(ids.map((id) => ({ id })))).indexOf(undefined)];
  if (missing) throw new Refusal("not_found", `There is no listing ${missing}. Add it by its link first.`);
}

function existing(group: Group | undefined): Group {
  if (!group) throw new Refusal("not_found", "You have no such group.");
  return group;
}
