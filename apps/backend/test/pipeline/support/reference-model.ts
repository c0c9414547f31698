// The rules for alerts, with no log, index, claim or outbox. The real stages must end with the same alerts.

export class ReferenceModel {
  markets = new Map();
  watches = new Map();

  market(listingId) {
    if (!this.markets.has(listingId)) {
      this.markets.set(listingId, { price: null, last: null, low: null, soldOut: false, gap: null, history: [] });
    }
    return this.markets.get(listingId);
  }

  /** `seen` is a price, or the name of a gap. */
  observe(listingId, seen) {
    const market = this.market(listingId);
    if (market.history.at(-1) === seen || (seen === "unchecked" && market.history.length === 0)) return;
    market.history.push(seen);
    if (typeof seen === "number") {
      Object.assign(market, {
        price: seen,
        last: seen,
        low: Math.min(market.low ?? seen, seen),
        soldOut: false,
        gap: null,
      });
    } else {
      Object.assign(market, { price: null, gap: seen, soldOut: market.soldOut || seen === "out_of_stock" });
    }
    for (const watch of this.watches.values()) if (watch.listingId === listingId) this.judge(watch);
  }

  create(id, { listingId, kind, targetMinor = null, percent, againPercent }) {
    const state = kind === "under" ? "ARMED" : "PENDING";
    this.watches.set(id, {
      listingId,
      kind,
      target: targetMinor,
      percent,
      againPercent,
      state,
      active: true,
      alerts: [],
    });
    this.judge(this.watches.get(id));
  }

  retarget(id, target) {
    const watch = this.watches.get(id);
    if (watch.state === "MET" && target !== watch.target && this.market(watch.listingId).last > target)
      this.rearm(watch);
    watch.target = target;
    this.judge(watch);
  }

  setActive(id, active) {
    const watch = this.watches.get(id);
    if (watch.active === active) return;
    const neverTold = watch.kind === "restock" && watch.state === "MET" && watch.alerts.length === 0;
    watch.active = active;
    watch.queued = undefined;
    if (!active) return;
    if (neverTold) watch.state = "PENDING";
    if (watch.state !== "PENDING") this.rearm(watch);
    if (watch.kind === "lowest" && watch.target !== null)
      watch.target = Math.min(watch.target, this.market(watch.listingId).low);
    this.judge(watch);
  }

  /** The dates that a watch has been given have all passed. An end comes before the end of a snooze. */
  passDates(id, { endsAt, snoozedUntil }) {
    if (endsAt !== undefined) this.setActive(id, false);
    else if (snoozedUntil !== undefined) this.setActive(id, true);
  }

  /** The notifier catches up. */
  notify() {
    for (const watch of this.watches.values()) {
      const { price, gap } = this.market(watch.listingId);
      for (const alert of watch.alerts) {
        if (alert.status !== "pending" || (alert === watch.queued && gap === "unchecked")) continue;
        const target = watch.told === undefined ? watch.target : this.againTarget(watch);
        const isTrue = alert === watch.queued && price !== null && price <= (target ?? price);
        alert.status = isTrue ? "sent" : "withdrawn";
        if (alert !== watch.queued) continue;
        watch.queued = undefined;
        if (isTrue && watch.kind === "lowest") watch.target = below(price, watch.againPercent ?? 0);
        else if (isTrue && watch.againPercent) watch.told = price;
        if (watch.told === undefined && (!isTrue || watch.kind === "lowest")) this.rearm(watch);
      }
    }
  }

  judge(watch) {
    const { price, low, soldOut, gap } = this.market(watch.listingId);
    if (!watch.active) return;
    if (watch.state === "PENDING") {
      if (watch.kind === "percent" && price !== null) watch.target = below(price, watch.percent);
      if (watch.kind === "lowest" && low !== null) watch.target = low - 1;
      if (watch.target !== null || (watch.kind === "restock" && (soldOut || gap === "no_offer"))) watch.state = "ARMED";
      else if (watch.kind === "restock" && price !== null) watch.state = "MET";
    }
    const hasRisen = watch.kind === "restock" ? soldOut : price * 100 > watch.target * 102;
    if (watch.state === "MET" && hasRisen) this.rearm(watch);
    if (price === null) return;
    const firesAgain = watch.told !== undefined && !watch.queued && price <= this.againTarget(watch);
    if (firesAgain || (watch.state === "ARMED" && price <= (watch.target ?? price))) {
      watch.state = "MET";
      watch.queued = { priceMinor: price, status: "pending" };
      watch.alerts.push(watch.queued);
    }
  }

  rearm(watch) {
    Object.assign(watch, { state: "ARMED", told: undefined, queued: undefined });
  }

  againTarget(watch) {
    return Math.min(below(watch.told, watch.againPercent), watch.target ?? watch.told);
  }
}

function below(price, percent) {
  return Math.min(price - 1, Math.floor((price * (100 - percent)) / 100));
}
