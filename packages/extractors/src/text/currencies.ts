function table(text: string): Map<string, string[]> {
  return new Map(
    text
      .trim()
      .split(/\s*[;\n]\s*/)
      .flatMap((row) => {
        const [names = "", values = ""] = row.split(" = ");
        return names.split(" ").map((name): [string, string[]] => [name, values.split(" ")]);
      }),
  );
}

/** Each mark's currencies, the commonest first. */
const MARKS = table(`
  $ dollar dollars = USD CAD AUD NZD MXN SGD HKD TWD ARS CLP COP UYU BRL DOP JMD TTD NAD
  € euro euros eur евро = EUR; £ ₤ = GBP EGP; ¥ = JPY CNY; 円 yen jp¥ = JPY; 元 = CNY TWD HKD; cn¥ rmb yuan 人民币 = CNY
  us$ u$s u$d usd$ $us usd = USD; c$ ca$ cdn$ can$ cad$ $ca = CAD; a$ au$ aud$ $au = AUD; nz$ = NZD; s$ sg$ = SGD; hk$ = HKD
  nt$ ntd = TWD; mx$ mex$ = MXN; r$ = BRL; ar$ = ARS; col$ = COP; clp$ = CLP; $u = UYU; rd$ = DOP; s/ s/. = PEN; ₡ = CRC; ₲ gs. = PYG
  kr kr. = SEK NOK DKK ISK; :- sek = SEK; nok = NOK; dkk = DKK; chf sfr sfr. = CHF; zł zl pln = PLN; kč kc czk = CZK; lei ron = RON MDL
  лв лв. = BGN; kn = HRK; дин дин. din. рсд = RSD; ден ден. = MKD; ₴ грн грн. = UAH; ₸ тг тг. тенге = KZT; ₾ = GEL; ֏ = AMD; ₼ = AZN
  ₽ = RUB; руб руб. рублей рубля = RUB BYN; б.р. бел.руб. = BYN; сум so'm = UZS; ₺ tl = TRY; ₪ ש"ח ש״ח nis = ILS
  ₹ inr = INR; rs rs. ₨ = INR PKR LKR NPR; ৳ tk tk. = BDT; ₩ 원 = KRW; ฿ บาท baht = THB; ₫ đ vnđ vnd = VND; rp rp. = IDR; rm = MYR
  ₱ php = PHP; ₦ = NGN; ksh kshs = KES; ₵ gh₵ = GHS; e£ ج.م ج.م. جنيه = EGP; د.إ د.إ. dhs = AED MAD; درهم = AED MAD; ر.س ر.س. = SAR
  ريال ﷼ = SAR QAR OMR IRR; ر.ق = QAR; ر.ع = OMR; د.ك kd = KWD; د.ب = BHD; د.أ د.ا = JOD; د.ت = TND; د.ج دج = DZD; د.م د.م. = MAD
  fcfa cfa = XOF XAF; ریال = IRR
`);

/** Marks that are also words or units. They count only on a page of their currency, or where a price is expected. */
const WEAK_MARKS = table(`
  r = ZAR; ft = HUF; р р. p. = RUB BYN; fr fr. = CHF; km = BAM; din = RSD; dh = MAD AED; dt = TND; da = DZD; sr = SAR; q = GTQ
  qr = QAR; bs bs. = BOB; lek lekë = ALL; le = EGP; jd = JOD; br = BYN
`);
const WORDLIKE_CODES = new Set(
  "ALL AMD BAM BOB CUP GEL MAD MOP PEN SOS TOP TRY TMT SSP SVC STN MRU ERN CVE BSD XCD".split(" "),
);
const CODES = new Set([...Intl.supportedValuesOf("currency"), "BGN", "HRK"]);

const REGIONS = table(`
  us pr ec = USD; ca = CAD; au = AUD; nz = NZD; mx = MXN; sg = SGD; hk = HKD; tw = TWD; ar = ARS; cl = CLP; co = COP; uy = UYU
  br = BRL; do = DOP; pe = PEN; bo = BOB; gt = GTQ; gb uk = GBP; eg = EGP; jp = JPY; cn = CNY; kr = KRW; se = SEK; no = NOK
  dk = DKK; is = ISK; ch li = CHF; pl = PLN; cz = CZK; hu = HUF; ro = RON; md = MDL; rs = RSD; ba = BAM; al = ALL; ru = RUB
  by = BYN; ua = UAH; kz = KZT; ge = GEL; am = AMD; tr = TRY; il = ILS; in = INR; pk = PKR; lk = LKR; np = NPR; th = THB; vn = VND
  id = IDR; my = MYR; ph = PHP; za = ZAR; ae = AED; sa = SAR; qa = QAR; om = OMR; kw = KWD; jo = JOD; ma = MAD; tn = TND; dz = DZD
  at be de ee es fi fr gr hr ie it lt lu lv mt nl pt si sk = EUR
`);
const ONE_COUNTRY_LANGUAGES = table(
  "ja = jp; ko = kr; sv = se; nb nn no = no; da = dk; is = is; hu = hu; hi = in; tr = tr; ru = ru; zh = cn; sr = rs",
);

export const CURRENCY_MARKS = [...MARKS.keys(), ...WEAK_MARKS.keys()];

export function isCurrencyCode(text: string): boolean {
  return CODES.has(text);
}

/** The currencies that a mark as written can stand for. Empty when it is no mark. */
export function currenciesOf(mark: string): string[] {
  if (CODES.has(mark)) return [mark];
  const lower = mark.toLowerCase().replace(" ", "");
  return MARKS.get(lower) ?? WEAK_MARKS.get(lower) ?? [];
}

export function isWeakMark(mark: string): boolean {
  return WORDLIKE_CODES.has(mark) || WEAK_MARKS.has(mark.toLowerCase());
}

/** The first of the hints that the mark can stand for; else its only currency; else null. */
export function resolveCurrency(mark: string, hints: readonly string[]): string | null {
  const possible = currenciesOf(mark);
  const hinted = hints.find((hint) => possible.includes(hint));
  // Egypt's and Moldova's shops are on their own domains, so a hint would have named them.
  return hinted ?? (possible.length === 1 || /^(?:GBP|RON)$/.test(possible[0] ?? "") ? (possible[0] ?? null) : null);
}

/** A currency field of structured data: a code in any case, or a mark. */
export function declaredCurrency(value: unknown, hints: readonly string[]): string | null {
  if (typeof value !== "string" || value.length > 20) return null;
  const code = value.trim().toUpperCase().replace("RUR", "RUB");
  return CODES.has(code) ? code : resolveCurrency(value.trim(), hints);
}

/** The currencies that a page's address and language suggest, the surest first. */
export function localCurrencies(url: URL, language: string): string[] {
  const [, inPath] = /^\/[a-z]{2}[-_]([a-z]{2})(?:\/|$)/i.exec(url.pathname) ?? [];
  const [, section] = /^\/([a-z]{2})\/[a-z]{2}\//i.exec(url.pathname) ?? [];
  // Most shops under .co are not Colombian.
  const domain = /(?<!\.com)\.co$/.test(url.hostname) ? undefined : url.hostname.split(".").at(-1);
  const [tongue = "", ...rest] = language.toLowerCase().split(/[-_]/);
  const regions = [inPath, domain, section, rest.at(-1), ONE_COUNTRY_LANGUAGES.get(tongue)?.[0]];
  return regions.flatMap((region) => REGIONS.get(region?.toLowerCase() ?? "") ?? []);
}
