import { ROLES, type Role } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { Refusal } from "../runtime/refusal.ts";
import { updateRow } from "../storage/access.ts";
import type { Staff, User } from "../storage/records/accounts.ts";
import { getUser, updateUser } from "./users.ts";

const KEY = { id: "staff" } as const;

export function hasRole(user: Pick<User, "role">, least: Role): boolean {
  return ROLES.indexOf(user.role) >= ROLES.indexOf(least);
}

/** The ids of the users who have at least this role. */
export async function staffIds({ storage }: Context, least: Exclude<Role, "user">): Promise<string[]> {
  const roles = (await storage.tables.staff.get(KEY))?.roles ?? {};
  return Object.entries(roles).flatMap(([id, role]) => (hasRole({ role }, least) ? [id] : []));
}

export async function hasAdmin(context: Context): Promise<boolean> {
  return (await staffIds(context, "admin")).length > 0;
}

export async function setRole(context: Context, userId: string, role: Role): Promise<User> {
  await getUser(context, userId);
  await updateRow(context.storage.tables.staff, KEY, (staff) => {
    const { [userId]: before, ...others } = staff?.roles ?? {};
    if (before === "admin" && role !== "admin" && !includesAdmin(others)) {
      throw new Refusal("conflict", "This is the only admin. Make someone else an admin first.");
    }
    if ((before ?? "user") === role) return undefined;
    return { ...KEY, roles: role === "user" ? others : { ...others, [userId]: role } };
  });
  return updateUser(context, userId, { role });
}

/** Of any number of callers at once, one succeeds, and only while there is no admin. */
export async function claimFirstAdmin({ storage }: Context, userId: string): Promise<boolean> {
  let claimed = false;
  await updateRow(storage.tables.staff, KEY, (staff) => {
    claimed = !includesAdmin(staff?.roles ?? {});
    return claimed ? { ...KEY, roles: { ...staff?.roles, [userId]: "admin" as const } } : undefined;
  });
  return claimed;
}

function includesAdmin(roles: Staff["roles"]): boolean {
  return Object.values(roles).includes("admin");
}
