import type { Role } from "@lowtide/shared";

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
  revision: number;
}
