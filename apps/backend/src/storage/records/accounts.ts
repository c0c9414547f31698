import type { Role, WatchKind } from "@lowtide/shared";

export interface MessagePacing {
  /** After a message, further alerts wait this long and become one digest. 0 sends each at once. */
  digestSeconds: number;
  /** An IANA name. */
  timeZone: string;
  /** Minutes after local midnight. The span may cross midnight. */
  quietHours?: { from: number; to: number };
  /** Alerts wait for this local time each day, or on one weekday (1 is Monday). */
  summary?: { minute: number; weekday?: number };
  /** The most messages in 24 hours. More wait, and become one digest. */
  dailyCap?: number;
}

export interface User extends MessagePacing {
  id: string;
  email: string;
  /** The operator vouched for the address, or its owner confirmed it. */
  emailConfirmed?: boolean;
  role: Role;
  createdAt: number;
  /** A BCP 47 tag, for prices and dates in messages. */
  locale?: string;
  /** Absent until the user chooses a password. */
  passwordHash?: string;
  /** The name of the login that an OpenID provider vouches for. */
  providerLogin?: string;
  defaultRule?: DefaultRule;
  /** What reached the inbox after this time is unseen. */
  inboxSeenAt?: number;
  /** The account is being deleted, and can no longer be used. */
  closing?: boolean;
  revision: number;
}

/** The terms of a watch that names no kind and no target. */
export interface DefaultRule {
  kind: Exclude<WatchKind, "under">;
  percent?: number;
  againPercent?: number;
}

/** Makes a name for signing in unique: an email address, or a provider's subject. */
export interface Login {
  name: string;
  userId: string;
  claimedAt: number;
  revision: number;
}

/** A secret that stands for a user. Only its hash is stored. */
export interface Credential {
  userId: string;
  /** The secret's hash. */
  id: string;
  /** A `session` is a browser's cookie, `api` and `device` are Bearer tokens, and a `reset` sets a password once. */
  kind: "session" | "api" | "device" | "reset";
  name: string;
  /** A reset link that went only to the account's address, so using it confirms that address. */
  mailed?: boolean;
  createdAt: number;
  usedAt?: number;
  expiresAt?: number;
  revision: number;
}

/** A link that makes one account. */
export interface Invitation {
  /** `setup` makes the first admin. */
  purpose: "setup" | "join";
  /** The secret's hash. */
  id: string;
  /** Absent: whoever opens it names their address. */
  email?: string;
  role: Role;
  createdAt: number;
  expiresAt: number;
  revision: number;
}

/** An account whose rows are still to be erased. */
export interface Closing {
  list: "closing";
  id: string;
  at: number;
}

/** Everyone above the role `user`, in one row, so that one swap can refuse to lose the last admin. */
export interface Staff {
  id: "staff";
  /** By user id. */
  roles: Record<string, Role>;
  revision: number;
}
