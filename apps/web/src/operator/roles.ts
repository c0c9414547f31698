import { ROLES, type Role } from "@lowtide/shared";

export const ROLE_NAMES: Record<Role, string> = { user: "User", maintainer: "Maintainer", admin: "Admin" };
export const ROLE_OPTIONS = ROLES.map((role) => ({ value: role, label: ROLE_NAMES[role] }));
