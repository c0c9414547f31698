/** The largest amount that Lowtide stores. A hundred times it is still a safe integer, so percentages stay exact. */
export const MAX_MINOR = 9_999_999_999_999;

// ISO 4217. Intl is not asked: it reports how amounts are usually shown (no decimals for HUF), and that changes.
const NO_DECIMALS = new Set("BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF".split(" "));
const THREE_DECIMALS = new Set("BHD IQD JOD KWD LYD OMR TND".split(" "));

export function currencyDecimals(currency: string): 0 | 2 | 3 {
  if (NO_DECIMALS.has(currency)) return 0;
  return THREE_DECIMALS.has(currency) ? 3 : 2;
}

/** "169.99" → 16999. Null when the text is no plain decimal, is too large, or is finer than the currency allows. */
export function decimalToMinor(decimal: string, currency: string): number | null {
  const [, whole, fraction = ""] = /^(\d+)(?:\.(\d+))?$/.exec(decimal) ?? [];
  const decimals = currencyDecimals(currency);
  if (whole === undefined || /[1-9]/.test(fraction.slice(decimals))) return null;
  const minor = Number(whole + fraction.slice(0, decimals).padEnd(decimals, "0"));
  return minor <= MAX_MINOR ? minor : null;
}

/** 16999 → "169.99". */
export function minorToDecimal(minor: number, currency: string): string {
  const decimals = currencyDecimals(currency);
  if (decimals === 0) return String(minor);
  const digits = String(minor).padStart(decimals + 1, "0");
  return `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

/** The price that is `percent` under another, rounded down. */
export function percentBelow(minor: number, percent: number): number {
  return Math.floor((minor * (100 - percent)) / 100);
}

const formatters = new Map<string, Intl.NumberFormat>();

export function formatMoney(minor: number, currency: string, locale?: string): string {
  const key = `${currency} ${locale}`;
  let formatter = formatters.get(key);
  if (!formatter) {
    const minimumFractionDigits = currencyDecimals(currency);
    formatter = new Intl.NumberFormat(locale, { style: "currency", currency, minimumFractionDigits });
    formatters.set(key, formatter);
  }
  return formatter.format(minorToDecimal(minor, currency) as Intl.StringNumericLiteral);
}
