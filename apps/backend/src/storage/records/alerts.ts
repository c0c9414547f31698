import type { AlertStatus, Series } from "@lowtide/shared";

export const WITHDRAWAL_REASONS = ["paused", "deleted", "out_of_stock", "no_offer", "not_met", "already_told"] as const;
export type WithdrawalReason = (typeof WITHDRAWAL_REASONS)[number];

/** How one channel took one alert or notice. Together these are the user's delivery log. */
export interface Delivery {
  status: "accepted" | "retrying" | "failed";
  attempts: number;
  at: number;
  retryAt?: number;
  detail?: string;
}

export interface AlertReference {
  userId: string;
  /** The log position of the event that fired it: Unix µs, or a little over. */
  position: number;
  id: string;
}

export interface Alert extends AlertReference {
  watchId: string;
  epoch: number;
  listingId: string;
  series: Series;
  /** The firing price. */
  priceMinor: number;
  previousMinor: number | null;
  /** Null for `restock`. */
  targetMinor: number | null;
  /** If a rise, a sell-out or a retraction had re-armed the watch: its `roseAt`, and the position of the watch's alert before it. */
  rise?: { at: number; firedAt: number };
  status: AlertStatus;
  withdrawnFor?: WithdrawalReason;
  /** Fixed before sending. A digest's members are the user's alerts with this id, between these positions. */
  message?: { id: string; from: number; to: number };
  /** By channel id. */
  deliveries?: Record<string, Delivery>;
  sentAt?: number;
  /** The price in the message, which was read just before sending. A repeat has that of the alert before. */
  toldMinor?: number;
  stamp: number;
}

/** A message that is not about a price: a listing that cannot be checked, a dead channel, a quarantined rule. */
export interface Notice {
  userId: string;
  /** Sorts by `createdAt`. */
  id: string;
  createdAt: number;
  title: string;
  text: string;
  listingId?: string;
  deliveries?: Record<string, Delivery>;
  expiresAt: number;
  revision: number;
}

/** Makes one cause give one notice. */
export interface NoticeCause {
  userId: string;
  /** A hash of the cause. */
  id: string;
  noticeId: string;
  createdAt: number;
  expiresAt: number;
  revision: number;
}

/** What the notifier remembers of a user, to pace their messages. */
export interface Mailbox {
  userId: string;
  lastMessageAt: number;
  /** The position of the oldest alert that waits for a digest. */
  heldFrom?: number;
  /** When the last day's messages went, kept only for a user with a cap. */
  recent?: number[];
  stamp: number;
}

/** An outbox item. `looks` counts how often the notifier has put it back, for backing off. */
export type NotifyJob =
  | { type: "alerts"; alerts: AlertReference[]; looks: number }
  | { type: "notice"; userId: string; id: string; looks: number };

export interface DeadLetter {
  /** `log`, or the name of the queue that it came from. */
  origin: string;
  id: string;
  at: number;
  error: string;
  item: unknown;
}
