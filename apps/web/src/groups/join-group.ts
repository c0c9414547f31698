import { client } from "../api.ts";

const LONGEST_NAME = 200;

/** A group, or with no id, one that is still to be made. */
export interface Joinable {
  id?: string | null;
  name: string;
  listingIds: string[];
}

/** Gives the path of the group's screen. */
export async function joinGroup({ id, name, listingIds }: Joinable, add: string[]): Promise<string> {
  const group = id
    ? await client.groups.edit.mutate({ id, add })
    : await client.groups.create.mutate({ name: name.slice(0, LONGEST_NAME), listingIds: [...listingIds, ...add] });
  return `/groups/${group.id}`;
}
