// Latest records and their queue in plain memory, so that days of a virtual clock pass in seconds.
import { siteOf } from "@lowtide/shared";
import { placesOf } from "../../src/storage/storage.ts";

const SLOT = 1000;

/** `onChange` stands in for the listing log. Time must not go back. */
export function memorySchedule(onChange) {
  const entries = new Map();
  const all = [];
  /** By second: what is not due yet. */
  const slots = new Map();
  /** By site: what is due and unclaimed. */
  const due = new Map();
  let passed = 0;

  function makeDue(entry) {
    if (!due.has(entry.site)) due.set(entry.site, new Set());
    due.get(entry.site).add(entry);
  }

  function passTo(now) {
    const last = Math.floor(now / SLOT);
    const reached =
      passed === 0 ? [...slots.keys()] : Array.from({ length: last - passed }, (_, step) => passed + 1 + step);
    for (const slot of reached.filter((each) => each <= last)) {
      for (const entry of slots.get(slot) ?? []) if (entry.slot === slot) makeDue(entry);
      slots.delete(slot);
    }
    passed = last;
  }

  function store({ record, events, dueAt }) {
    const entry = entries.get(record.listingId) ?? { site: siteOf(record.listingId), record: { sequence: 0 } };
    if (entry.record.sequence !== record.sequence) return false;
    if (record.sequence === 0) entries.set(record.listingId, all[all.push(entry) - 1]);
    entry.record = { ...record, sequence: record.sequence + 1 };
    for (const event of events) onChange(event);
    if (dueAt === undefined) return true;
    due.get(entry.site)?.delete(entry);
    Object.assign(entry, { place: dueAt, slot: Math.ceil(dueAt / SLOT) });
    if (entry.slot <= passed) makeDue(entry);
    else slots.get(entry.slot)?.push(entry) ?? slots.set(entry.slot, [entry]);
    return true;
  }

  const latest = {
    get: async (listingIds) => listingIds.map((listingId) => entries.get(listingId)?.record),
    commit: async (changes) => changes.map(store),
    async scan(cursor, limit) {
      const end = Number(cursor) + limit;
      return {
        rows: all.slice(end - limit, end).map(({ record }) => record),
        cursor: end < all.length ? `${end}` : null,
      };
    },
  };
  const schedule = {
    async dueSites(now) {
      passTo(now);
      const counts = [];
      for (const [site, waiting] of due) {
        let urgent = 0;
        for (const { place } of waiting) urgent += Number(place < 0);
        if (waiting.size > 0) counts.push({ site, count: waiting.size, urgent });
      }
      return counts;
    },
    async claim(request) {
      const [from, to] = placesOf(request);
      const waiting = due.get(request.site);
      const within = [...waiting].filter(({ place }) => place >= from && place <= to);
      const taken = within.sort((one, other) => one.place - other.place).slice(0, request.limit);
      for (const entry of taken) waiting.delete(entry);
      return taken.map(({ record }) => record.listingId);
    },
  };
  return { latest, schedule };
}
