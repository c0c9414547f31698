import { formatMoney } from "@lowtide/shared";
import type { Verdict } from "@lowtide/shared/statistics";
import { Fragment, type ReactNode } from "react";
import type { Appraisal } from "./appraise.ts";
import { historiesElsewhere } from "./elsewhere.ts";

const TONES = { lowest: "good", good: "good", usual: undefined, high: "bad", withheld: "muted" };

function verdictWords(verdict: Verdict, isOutOfStock: boolean): string {
  if (isOutOfStock) return "Out of stock";
  if (verdict.kind === "withheld") {
    return verdict.reason === "no_price" ? "No price today" : "Too little data to say if this is good";
  }
  if (verdict.kind === "usual") return "The usual price";
  const against = `${Math.abs(verdict.percentFromUsual)}% ${verdict.kind === "high" ? "over" : "under"} usual`;
  return `${{ lowest: "Lowest recorded", good: "Good price", high: "High price" }[verdict.kind]}, ${against}`;
}

interface SummaryProperties {
  appraisal: Appraisal;
  listingId: string;
  /** The server has answered, so an empty history means that there is none. */
  isKnown: boolean;
  isWatched: boolean;
}

export function Summary({ appraisal, listingId, isKnown, isWatched }: SummaryProperties): ReactNode {
  const { currency, statistics, todayMinor, memberMinor, verdict, isOutOfStock, foreignCurrency } = appraisal;
  const money = (minor: number | null | undefined): string => (minor && currency ? formatMoney(minor, currency) : "–");
  const { allTime, currentMinor, daysOfData, recordedSince, usualMinor } = statistics;
  const isShort = verdict.kind === "withheld" && verdict.reason === "too_little_data";
  const figures = {
    Lowest: money(allTime.prices?.lowMinor),
    Usual: money(usualMinor),
    Highest: money(allTime.prices?.highMinor),
    Data: `${daysOfData} ${daysOfData === 1 ? "day" : "days"}`,
  };
  return (
    <>
      <p>
        {todayMinor && <strong className="today">{money(todayMinor)}</strong>}{" "}
        {isKnown && <strong className={TONES[verdict.kind]}>{verdictWords(verdict, isOutOfStock)}</strong>}
      </p>
      {foreignCurrency && (
        <p className="muted small">
          This page shows {foreignCurrency}. History and targets are in {currency}.
        </p>
      )}
      {memberMinor && <p className="muted small">Members pay {money(memberMinor)}. This follows the regular price.</p>}
      {currentMinor && currentMinor !== todayMinor && (
        <p className="muted small">Your server’s last check read {money(currentMinor)}.</p>
      )}
      {isKnown && isShort && (
        <p className="muted small">
          {recordedSince
            ? `Recording began on ${new Date(recordedSince).toLocaleDateString(undefined, { dateStyle: "medium" })}.`
            : `Nothing is recorded yet. Recording begins ${isWatched ? "with your server’s first price" : "when you watch it"}.`}
          {historiesElsewhere(listingId).map(({ name, url }, index) => (
            <Fragment key={name}>
              {index === 0 ? " Older prices: " : ", "}
              <a href={url} target="_blank" rel="noreferrer">
                {name}
              </a>
            </Fragment>
          ))}
        </p>
      )}
      {allTime.prices && (
        <dl className="figures">
          {Object.entries(figures).map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}
