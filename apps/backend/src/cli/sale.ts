import { localTime } from "../accounts/time-zones.ts";
import { addSale, listSales, removeSale } from "../schedule/sales.ts";
import type { Sale } from "../storage/records/schedule.ts";
import { readTime } from "./read-time.ts";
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
    from: from === undefined ? undefined : readTime(from),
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

/** In this machine's zone, and in a form that `readTime` takes. */
function shown(time: number): string {
  const zone = Temporal.Now.timeZoneId().replace("Etc/Unknown", "UTC");
  return localTime(time, zone).toString({ smallestUnit: "minute", timeZoneName: "never" }).replace("T", " ");
}

function describeSale({ id, name, from, until, sites, boost }: Sale): string {
  return `${id}  ${name}: ${shown(from)} to ${shown(until)}, value ×${boost} on ${sites.join(", ") || "every site"}`;
}
