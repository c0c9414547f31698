import { listingPath, SERIES_NAMES } from "@lowtide/shared";
import { Checkbox, Paper, Text, VisuallyHidden } from "@mantine/core";
import { useWindowVirtualizer } from "@tanstack/react-virtual";
import { memo, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { Picture } from "../components/picture.tsx";
import { Time } from "../components/time.tsx";
import { money, percent } from "../format.ts";
import type { WatchRow } from "./arrange.ts";
import classes from "./list.module.css";
import { Sparkline } from "./sparkline.tsx";
import { StatusBadge } from "./status-badge.tsx";
import { TargetCell } from "./target-cell.tsx";
import { WatchActions } from "./watch-actions.tsx";

const ROW_HEIGHT = { wide: 72, narrow: 128 };

interface WatchListProperties {
  rows: WatchRow[];
  selected: ReadonlySet<string>;
  onSelect(ids: string[], selected: boolean): void;
}

/** Only the rows on screen exist, so that 5,000 cost no more than 20. */
export function WatchList({ rows, selected, onSelect }: WatchListProperties): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const [scrollMargin, setScrollMargin] = useState(0);
  useLayoutEffect(() => setScrollMargin(Math.round((list.current?.getBoundingClientRect().top ?? 0) + window.scrollY)));
  const virtualizer = useWindowVirtualizer({
    count: rows.length,
    estimateSize: () => (window.innerWidth < 992 ? ROW_HEIGHT.narrow : ROW_HEIGHT.wide),
    overscan: 3,
    scrollMargin,
  });
  const selectedCount = rows.filter(({ watch }) => selected.has(watch.id)).length;
  const all = selectedCount === rows.length;
  return (
    <Paper withBorder>
      <div className={classes.head}>
        <Checkbox
          className={classes.select}
          aria-label="Select all"
          label={<span className={classes.onPhone}>Select all</span>}
          checked={all}
          indeterminate={selectedCount > 0 && !all}
          onChange={() =>
            onSelect(
              rows.map(({ watch }) => watch.id),
              !all,
            )
          }
        />
        {Object.entries({ name: "Product", trend: "90 days", price: "Price", target: "Target", state: "State" }).map(
          ([area, label]) => (
            <span key={area} className={classes[area]} style={{ color: "inherit" }} aria-hidden="true">
              {label}
            </span>
          ),
        )}
      </div>
      <ul ref={list} aria-label="Watches" className={classes.list} style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const row = rows[index] as WatchRow;
          const { id } = row.watch;
          return (
            <li
              key={id}
              ref={virtualizer.measureElement}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={rows.length}
              className={classes.row}
              style={{ transform: `translateY(${start - scrollMargin}px)` }}
            >
              <Checkbox
                className={classes.select}
                aria-label={`Select ${row.title}`}
                checked={selected.has(id)}
                onChange={(event) => onSelect([id], event.currentTarget.checked)}
              />
              <Cells row={row} />
            </li>
          );
        })}
      </ul>
    </Paper>
  );
}

const Cells = memo(({ row }: { row: WatchRow }): ReactNode => {
  const { watch, title, status, priceMinor, drop, atLow } = row;
  const { listing, series } = watch;
  const facts = [listing.site, series !== "new" && SERIES_NAMES[series], ...watch.tags.map((tag) => `#${tag}`)];
  const news = [drop && `↓ ${percent(Math.max(0.01, drop))}`, atLow && "90-day low"].filter(Boolean);
  return (
    <>
      <div className={classes.picture}>
        <Picture url={listing.imageUrl} size={52} />
      </div>
      <div className={classes.name}>
        <Link href={listingPath(listing.id, series)} className={classes.title} title={title}>
          {title}
        </Link>
        <span className={classes.small}>{facts.filter(Boolean).join(" · ")}</span>
      </div>
      <div className={classes.trend}>
        <Sparkline watch={watch} />
      </div>
      <div className={classes.price}>
        <VisuallyHidden>Price </VisuallyHidden>
        <Text span fw={650}>
          {money(priceMinor, listing.currency)}
        </Text>
        <span className={`${classes.small} ${classes.good}`}>{news.join(" · ")}</span>
      </div>
      <TargetCell row={row} />
      <div className={classes.state}>
        <StatusBadge status={status} />
        {listing.lastCheckedAt && (
          <span className={classes.small}>
            <span className={classes.notOnPhone}>Checked </span>
            <Time at={listing.lastCheckedAt} />
          </span>
        )}
      </div>
      <div className={classes.actions}>
        <WatchActions watch={watch} listing={listing} />
      </div>
    </>
  );
});
