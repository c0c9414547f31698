import { DateTime } from "luxon";
import { addSale, listSales, removeSale } from "../schedule/sales.ts";
import type { Sale } from "../storage/records/schedule.ts";
import { withContext } from "./with-context.ts";

interface SaleOptions {
  from?: string;
  until: string;
  site?: string[];
  boost?: string;
}

export function runSaleAdd(name: string, { from, until, site, boost }: SaleOptions): Promise<void> {
  const sale = {
    name,
    from: from === undefined ? undefined : readTime(from, "start"),
    until: readTime(until, "end"),
    sites: site?.flatMap((list) => list.split(",")),
    boost: boost === undefined ? undefined : Number(boost.replace(",", ".")),
  };
  return withContext(async (context) => console.log(describeSale(await addSale(context, sale))));
}

export function runSaleList(): Promise<void> {
  return withContext(async (context) => {
    const sales = await listSales(context);
    console.log(sales.length > 0 ? sales.map(describeSale).join("\n") : "No sale is on or planned.");
  });
}

export function runSaleRemove(id: string): Promise<void> {
  return withContext(async (context) => {
    await removeSale(context, id);
    console.log(`Removed the sale ${id}.`);
  });
}

/** A time with no offset is in this machine's zone. A date alone counts whole, at either end. */
function readTime(typed: string, end: "start" | "end"): number {
  const [, date, time] = /^(\d{4}-\d\d-\d\d)(?:[T ](.+))?$/i.exec(typed.trim()) ?? [];
  const read = DateTime.fromISO(time ? `${date}T${time}` : `${date}`);
  if (!read.isValid)
    throw new Error(`"${typed}" is not a date such as 2030-11-29, or a time such as 2030-11-29T18:00.`);
  return read.plus({ days: !time && end === "end" ? 1 : 0 }).toMillis();
}

function describeSale({ id, name, from, until, sites, boost }: Sale): string {
  const shown = (time: number): string => DateTime.fromMillis(time).toFormat("yyyy-MM-dd HH:mm ZZZZ");
  return `${id}  ${name}: ${shown(from)} to ${shown(until)}, value ×${boost} on ${sites.join(", ") || "every site"}`;
}
