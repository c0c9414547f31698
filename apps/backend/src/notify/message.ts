import type { Series, WatchKind } from "@lowtide/shared";
import type { User } from "../storage/records/accounts.ts";
import type { Channel } from "../storage/records/channels.ts";

export interface MessageAlert {
  id: string;
  watchId: string;
  kind: WatchKind;
  listingId: string;
  series: Series;
  title: string | null;
  imageUrl: string | null;
  /** The retailer's page. */
  url: string;
  currency: string;
  /** The price read just before sending. */
  priceMinor: number;
  previousMinor: number | null;
  targetMinor: number | null;
  /** The lowest price of the 90 days before this one, if any is known. */
  low90Minor: number | null;
  checkedAt: number;
}

/** `id` is the same on every attempt, so that a receiver can drop a repeat. */
export type Message =
  | { type: "alerts"; id: string; user: User; alerts: MessageAlert[] }
  | { type: "notice"; id: string; user: User; title: string; text: string; listingId?: string };

export type SendResult =
  | { outcome: "accepted" }
  /** It may work later. `afterMs` is the provider's own wait, if it named one. */
  | { outcome: "retry"; detail: string; afterMs?: number }
  /** This message will never be taken, though others may. */
  | { outcome: "refused"; detail: string }
  /** The channel is gone for good. The notifier turns it off, and tells its user. */
  | { outcome: "dead"; detail: string };

/** Asked as the last thing before a message leaves, after any wait. An answer is the attempt's result: it stays. */
export type LastLook = () => Promise<SendResult | undefined>;

/** Makes one attempt, and never throws for a provider's fault. `detail` is shown to the user, so it holds no secret. */
export type Sender = (channel: Channel, message: Message, lastLook?: LastLook) => Promise<SendResult>;
