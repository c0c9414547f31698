import { DAY } from "@lowtide/shared";
import type { Context } from "../runtime/context.ts";
import { newId } from "../runtime/ids.ts";
import { Refusal } from "../runtime/refusal.ts";
import type { Sale } from "../storage/records/schedule.ts";
import { changePolicy, readPolicy } from "./policy.ts";

const USUAL_BOOST = 4;
const MOST_BOOST = 100;
const MOST_SALES = 20;
const MOST_SITES = 30;
const LONGEST_NAME = 100;
const LONGEST_SALE = 60 * DAY;

export type NewSale = Pick<Sale, "name" | "until"> & Partial<Pick<Sale, "from" | "sites" | "boost">>;

/** Those that are on or still to come, soonest first. */
export async function listSales(context: Context): Promise<Sale[]> {
  const { sales } = await readPolicy(context);
  return sales.filter(({ until }) => until > context.now()).sort((one, other) => one.from - other.from);
}

export async function addSale(context: Context, input: NewSale): Promise<Sale> {
  const now = context.now();
  const { until, from = now, boost = USUAL_BOOST } = input;
  const name = input.name.trim();
  const sites = [...new Set(input.sites?.map(siteNamed))];
  if (!name || name.length > LONGEST_NAME) refuse(`A sale needs a name of at most ${LONGEST_NAME} characters.`);
  if (until <= now) refuse("The sale's end has already passed.");
  if (until <= from) refuse("A sale must end after it begins.");
  if (until - from > LONGEST_SALE) refuse(`A sale can last ${LONGEST_SALE / DAY} days at most.`);
  if (!(boost > 1 && boost <= MOST_BOOST)) refuse(`The boost must be a number over 1, and at most ${MOST_BOOST}.`);
  if (sites.length > MOST_SITES) refuse(`A sale can name ${MOST_SITES} sites at most. Name none to cover them all.`);
  const sale = { id: newId(now), name, sites, from, until, boost };
  await changePolicy(context, ({ sales }) => {
    const open = sales.filter((other) => other.until > now);
    if (open.length >= MOST_SALES) refuse(`There are already ${MOST_SALES} sales. Remove one first.`);
    return { sales: [...open, sale] };
  });
  return sale;
}

export async function removeSale(context: Context, id: string): Promise<void> {
  await changePolicy(context, ({ sales }) => {
    if (!sales.some((sale) => sale.id === id)) throw new Refusal("not_found", `There is no sale ${id}.`);
    return { sales: sales.filter((sale) => sale.id !== id) };
  });
}

/** Takes a site as people write it, also as a link. */
function siteNamed(text: string): string {
  const host = URL.parse(text.includes("://") ? text.trim() : `https://${text.trim()}`)?.host.replace(/^www\./, "");
  return host?.includes(".") && host.length <= 100 ? host : refuse(`"${text}" is not a site such as amazon.de.`);
}

function refuse(message: string): never {
  throw new Refusal("invalid", message);
}
