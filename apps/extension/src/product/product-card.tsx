// One listing's history and watch, as the panel and the popup both show them.
import type { ListingLink } from "@lowtide/extractors";
import { DAY, listingPath, privateLabel, SECOND, SERIES, SERIES_NAMES } from "@lowtide/shared";
import { type ChartLine, PriceChart } from "@lowtide/shared/chart";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { ask } from "../ask.ts";
import type { Sighting } from "../background/reading.ts";
import type { PrivateLine } from "../background/sightings.ts";
import { Choices } from "../ui/choices.tsx";
import { Logo } from "../ui/logo.tsx";
import { useAnswer } from "../ui/use-answer.ts";
import { appraise, type ChartSeries, pricedSeries } from "./appraise.ts";
import { Summary } from "./summary.tsx";
import { WatchForm } from "./watch-form.tsx";

const RANGES = [
  [30, "1M"],
  [90, "3M"],
  [365, "1Y"],
  [Number.POSITIVE_INFINITY, "All"],
] as const;
const SERIES_OPTIONS = (["new", "used"] as const).map((series) => [series, SERIES_NAMES[series]] as const);
/** When to look for the first point, after a watch has started a listing's history. */
const FIRST_POINT_LOOKS = [1, 4, 15].map((seconds) => seconds * SECOND);

interface ProductCardProperties {
  listing: ListingLink;
  sighting: Sighting | undefined;
  privateLines: PrivateLine[] | undefined;
  /** Stands in the heading, for a card that is not on the product's own page. */
  title?: string;
  /** Buttons at the end of the heading. */
  actions?: ReactNode;
}

export function ProductCard({ listing, sighting, privateLines, title, actions }: ProductCardProperties): ReactNode {
  const [hasChanged, setChanged] = useState(false);
  const { value: histories, problem, askAgain } = useAnswer("lookUp", { listing, fresh: hasChanged });
  const { value: account, askAgain: readWatches } = useAnswer("watchesOf", { listingId: listing.id });
  const [days, setDays] = useState<number>(365);
  const [chosen, choose] = useState<ChartSeries>();
  const priced = pricedSeries(histories, sighting);
  const series = chosen ?? priced[0] ?? "new";
  const now = Date.now();
  const appraisal = appraise({ histories, sighting }, series, now);
  const { currency } = appraisal;
  const watch = account?.watches.find((own) => own.series === series);

  const lines = useMemo((): ChartLine[] => {
    const shared = [series, series === "new" ? "used" : "new"] as const;
    const kept = (privateLines ?? []).filter((line) => line.series === series && line.currency === currency);
    return [
      ...shared.map((name) => ({
        label: SERIES_NAMES[name],
        points: histories?.[name] ?? [],
        colourIndex: SERIES.indexOf(name),
      })),
      ...kept.map(({ source, points }, index) => ({
        label: privateLabel(source),
        points,
        imported: true,
        colourIndex: SERIES.length + index,
      })),
    ].filter(({ points }) => points.some(({ priceMinor }) => priceMinor !== null));
  }, [histories, privateLines, series, currency]);

  // The user may have paired, or changed a watch, in another tab.
  useEffect(() => {
    window.addEventListener("focus", readWatches);
    return () => window.removeEventListener("focus", readWatches);
  }, [readWatches]);
  const awaitsFirstPoint = hasChanged && !appraisal.statistics.recordedSince;
  useEffect(() => {
    const timers = awaitsFirstPoint ? FIRST_POINT_LOOKS.map((wait) => setTimeout(askAgain, wait)) : [];
    return () => timers.forEach(clearTimeout);
  }, [awaitsFirstPoint, askAgain]);

  const isOnServer = watch || appraisal.statistics.recordedSince;
  const page = isOnServer ? listingPath(watch?.listingId ?? listing.id) : "/";
  return (
    <div className="stack">
      <div className="row">
        <a
          className={title ? "brand one-line" : "brand row"}
          href={account && `${account.server}${page}`}
          target="_blank"
          rel="noreferrer"
          title="Open in Lowtide"
        >
          {title ?? <Logo />}
          {!title && priced.length < 2 && "Lowtide"}
        </a>
        {priced.length > 1 && (
          <Choices name="Kind of offer" options={SERIES_OPTIONS} chosen={series} onChoose={choose} />
        )}
        <span className="grow" />
        {lines.length > 0 && <Choices name="Range" options={RANGES} chosen={days} onChoose={setDays} />}
        {actions && <div className="choices">{actions}</div>}
      </div>
      <Summary
        appraisal={appraisal}
        listingId={listing.id}
        isKnown={histories !== undefined}
        isWatched={watch !== undefined}
      />
      {currency && lines.length > 0 && (
        <PriceChart
          key={days}
          {...{ lines, currency, now }}
          from={Math.max(0, now - days * DAY)}
          targetMinor={watch?.targetMinor}
          height={184}
        />
      )}
      {problem && (
        <div className="row" role="status">
          <p className="muted grow">{problem}</p>
          <button type="button" onClick={askAgain}>
            Try again
          </button>
        </div>
      )}
      {!histories && !problem && <p className="muted">Loading the history…</p>}
      {histories && account?.paired && (
        <WatchForm
          key={series}
          {...{ listing, series, appraisal, watch }}
          onChange={() => {
            readWatches();
            setChanged(true);
          }}
        />
      )}
      {histories && account?.paired === false && (
        <div className="watch row">
          <p className="muted grow">To watch prices, pair with your account.</p>
          <button type="button" onClick={() => ask("openOptions")}>
            Pair
          </button>
        </div>
      )}
    </div>
  );
}
