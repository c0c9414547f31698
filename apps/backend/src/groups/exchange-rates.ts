// The European Central Bank's daily reference rates. They are fetched only when a conversion is needed.
import { HOUR, MINUTE, SECOND } from "@lowtide/shared";
import { Parser } from "htmlparser2";
import { perContext } from "../runtime/per-context.ts";
import type { Services } from "../runtime/services.ts";
import type { ExchangeRates } from "../storage/records/groups.ts";

export const ECB_RATES_URL = "https://www.ecb.europa.eu/stats/eurofxref/eurofxref-daily.xml";
const FRESH_FOR = 6 * HOUR;
const RETRY_AFTER = 10 * MINUTE;

type Rates = ExchangeRates | undefined;

const asked = perContext((): { at?: number; answer?: Promise<Rates> } => ({}));

/** The last rates that could be had, however old: their date is shown with them. */
export function currentRates(services: Pick<Services, "context" | "client">): Promise<Rates> {
  const last = asked(services.context);
  const now = services.context.now();
  if (!last.answer || now - (last.at ?? 0) >= RETRY_AFTER) {
    last.at = now;
    last.answer = loadRates(services).catch((error) => {
      last.answer = undefined;
      throw error;
    });
  }
  return last.answer;
}

async function loadRates({ context, client }: Pick<Services, "context" | "client">): Promise<Rates> {
  const { exchangeRates } = context.storage.tables;
  const stored = await exchangeRates.get({ source: "ecb" });
  if (stored && context.now() - stored.fetchedAt < FRESH_FOR) return stored;
  const answer = await client.request({ url: ECB_RATES_URL, timeoutMs: 5 * SECOND, maxBytes: 64 * 1024 });
  const read = answer.outcome === "answered" && answer.status === 200 && readRates(answer.body.toString());
  if (!read) {
    context.logger.warn({ outcome: answer.outcome }, "The ECB's exchange rates could not be read");
    return stored;
  }
  const rates: ExchangeRates = { source: "ecb", ...read, fetchedAt: context.now() };
  await exchangeRates.put([rates]);
  return rates;
}

function readRates(xml: string): Pick<ExchangeRates, "date" | "perEuro"> | undefined {
  const read = { date: "", perEuro: { EUR: "1" } as Record<string, string> };
  const onopentag = (_name: string, { time = "", currency = "", rate = "" }: Record<string, string>): void => {
    if (/^\d{4}-\d\d-\d\d$/.test(time)) read.date = time;
    if (/^[A-Z]{3}$/.test(currency) && /^\d+(?:\.\d+)?$/.test(rate) && Number(rate) > 0) read.perEuro[currency] = rate;
  };
  new Parser({ onopentag }, { xmlMode: true }).end(xml);
  return read.date && Object.keys(read.perEuro).length > 1 ? read : undefined;
}
