import type { ListingLink } from "@lowtide/extractors";
import { minorToDecimal, unambiguous } from "@lowtide/shared";
import { type ReactNode, useState } from "react";
import { ask } from "../ask.ts";
import type { WatchRequest } from "../background/watching.ts";
import type { SyncedWatch } from "../store.ts";
import { useAction } from "../ui/use-action.tsx";
import type { Appraisal, ChartSeries } from "./appraise.ts";
import { describeWatch, targetOf } from "./describe-watch.ts";

interface WatchFormProperties {
  listing: ListingLink;
  series: ChartSeries;
  appraisal: Appraisal;
  watch: SyncedWatch | undefined;
  onChange(): void;
}

// No <form>: a shop's script could submit one, and the browser would call that event trusted.
export function WatchForm({ listing, series, appraisal, watch, onChange }: WatchFormProperties): ReactNode {
  const { currency, suggestedMinor, isOutOfStock } = appraisal;
  const [typed, setTyped] = useState<string>();
  const { isBusy, failure, run } = useAction();
  const decimal = (minor: number | null): string =>
    minor && currency ? unambiguous(minorToDecimal(minor, currency)) : "";
  const text = typed ?? decimal(suggestedMinor);

  const change = (work: () => Promise<void>): Promise<void> =>
    run(async () => {
      await work();
      setTyped(undefined);
      onChange();
    });
  const store = (terms: () => WatchRequest["terms"]): Promise<void> =>
    change(() => ask("watch", { url: listing.url, series, terms: terms(), watchId: watch?.id }));
  const typedTarget = (): WatchRequest["terms"] => {
    if (!currency) throw new Error("This page does not say which currency its price is in. Add it in the web app.");
    return { kind: "under", target: text, currency };
  };

  return (
    <div className="watch stack">
      {watch && typed === undefined ? (
        <div className="row">
          <p className="grow" role="status">
            <strong className={watch.paused ? "muted" : "good"}>{watch.paused ? "Paused:" : "✓ Watching"}</strong> for{" "}
            {describeWatch(watch)}
          </p>
          <button type="button" disabled={isBusy} onClick={() => change(() => ask("unwatch", { watchId: watch.id }))}>
            Stop
          </button>
          {/* Last, so that a double click on Watch does not land on Stop. */}
          <button type="button" onClick={() => setTyped(decimal(targetOf(watch)?.minor ?? suggestedMinor))}>
            Edit
          </button>
        </div>
      ) : (
        <div className="row">
          <label className="row grow">
            Tell me at
            <input
              type="text"
              inputMode="decimal"
              autoComplete="off"
              value={text}
              onChange={({ target }) => setTyped(target.value)}
              onKeyDown={({ key }) => key === "Enter" && !isBusy && store(typedTarget)}
            />
            <span className="muted">{currency}</span>
          </label>
          {watch && (
            <button type="button" onClick={() => setTyped(undefined)}>
              Cancel
            </button>
          )}
          <button type="button" className="primary" disabled={isBusy} onClick={() => store(typedTarget)}>
            {watch ? "Save" : "Watch"}
          </button>
        </div>
      )}
      {!watch && isOutOfStock && (
        <button type="button" disabled={isBusy} onClick={() => store(() => ({ kind: "restock" }))}>
          Tell me when it is back in stock
        </button>
      )}
      {watch?.awaited?.problem && <p className="bad">{watch.awaited.problem}</p>}
      {failure}
    </div>
  );
}
