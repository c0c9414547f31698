import { formatMoney, GAP_NAMES, isMetAt, siteOf } from "@lowtide/shared";
import { type ReactNode, useState } from "react";
import { ask } from "../ask.ts";
import { describeWatch } from "../product/describe-watch.ts";
import type { SyncedWatch, UnseenAlert } from "../store.ts";
import { useAction } from "../ui/use-action.tsx";
import { Prompt } from "./prompt.tsx";

const MOST_SHOWN = 100;
const SEARCHABLE_FROM = 8;

const isMet = (watch: SyncedWatch): boolean => !watch.paused && isMetAt(watch, watch.priceMinor);

/** Those that are met come first, and then the newest. */
export function WatchList({ watches }: { watches: SyncedWatch[] }): ReactNode {
  const [search, setSearch] = useState("");
  if (watches.length === 0) return <Prompt>No watches yet. Open a product’s page, and click Watch.</Prompt>;
  const found = watches
    .filter(({ title, listingId }) => `${title} ${listingId}`.toLowerCase().includes(search.trim().toLowerCase()))
    .reverse()
    .sort((one, other) => Number(isMet(other)) - Number(isMet(one)));
  return (
    <>
      {watches.length >= SEARCHABLE_FROM && (
        <input
          type="text"
          aria-label="Search"
          placeholder="Search"
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <ul className="items">
        {found.slice(0, MOST_SHOWN).map((watch) => (
          <Item
            key={watch.id}
            {...watch}
            detail={`${watch.paused ? "Paused:" : isMet(watch) ? "Met:" : "Waits for"} ${describeWatch(watch)}`}
            isGood={isMet(watch)}
            absent={watch.gap ? GAP_NAMES[watch.gap] : "No price yet"}
          />
        ))}
      </ul>
      {found.length === 0 && <p className="muted">No watch matches.</p>}
      {found.length > MOST_SHOWN && <p className="muted">{found.length - MOST_SHOWN} more. Search to find them.</p>}
    </>
  );
}

export function AlertList({ alerts }: { alerts: UnseenAlert[] }): ReactNode {
  const { isBusy, failure, run } = useAction();
  if (alerts.length === 0) return <Prompt>No unseen alerts.</Prompt>;
  const when = (time: string): string =>
    new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      <ul className="items">
        {alerts.map((alert) => (
          <Item
            key={alert.id}
            {...alert}
            detail={alert.status === "sent" ? when(alert.createdAt) : "Ended before we could tell you"}
            isGood={alert.status === "sent"}
            onOpen={() => ask("openAlert", { id: alert.id })}
          />
        ))}
      </ul>
      <button type="button" disabled={isBusy} onClick={() => run(() => ask("markSeen"))}>
        Mark as seen
      </button>
      {failure}
    </>
  );
}

interface ItemProperties extends Pick<UnseenAlert, "listingId" | "title" | "url" | "currency"> {
  priceMinor: number | null;
  detail: string;
  isGood: boolean;
  /** Stands for a price that there is not. */
  absent?: string;
  onOpen?(): void;
}

function Item({
  listingId,
  title,
  url,
  currency,
  priceMinor,
  detail,
  isGood,
  absent,
  onOpen,
}: ItemProperties): ReactNode {
  return (
    <li className="row">
      <div className="grow">
        <a
          className="one-line"
          href={url ?? undefined}
          target="_blank"
          rel="noreferrer"
          onClick={(event) => {
            if (!onOpen) return;
            event.preventDefault();
            onOpen();
          }}
        >
          {title ?? listingId}
        </a>
        <span className="muted small one-line">
          {siteOf(listingId)} · {detail}
        </span>
      </div>
      {priceMinor !== null && currency ? (
        <strong className={isGood ? "good" : undefined}>{formatMoney(priceMinor, currency)}</strong>
      ) : (
        <span className="muted">{absent}</span>
      )}
    </li>
  );
}
