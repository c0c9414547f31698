import { phrases, says } from "./phrases.ts";

/** What a shown amount is, when it is not simply the price. */
export type Role =
  "struck" | "member" | "unit" | "instalment" | "saving" | "extra" | "before-tax" | "range" | "from" | "used" | "bulk";

const MEMBER = `members?'?|membership|prime|club~|loyalty|students?|(?:with|using) (?:\\S+ )?card|card price|subscri~|auto-?(?:ship|replenish|delivery)
  mitglied~|kundenkarte|spar-?abo|adhérents?|membres?|fidélité|abonn~|socios?|con tarjeta|soci|leden~|medlem~|klub~|по карте|会員|会员|會員|회원`;
const BEFORE_TAX = `(?:ex|excl?|excluding|without|before|plus|\\+)\\.? ?(?:vat|gst|btw)|(?:ex|excl?|excluding)\\.? tax|(?:exkl|zzgl|ohne)\\.? (?:\\d+ ?% )?(?:mwst|ust|moms)|netto|ht|hors taxes?
  (?:sin|sem|senza|\\+) ?iva|iva (?:esclusa|no incluido)|sin impuestos|eks(?:kl)?\\.? (?:moms|mva)|(?:br?ez?|ilma|χωρίς|zonder|utan|uten|uden) (?:dph|vat|ddv|pdv|pvm|pvn|km|φπα|btw|moms|mva)|\\+ ?(?:kdv|áfa)|kdv hariç|nettó|без (?:ддс|пдв)|未稅|אילת|f[aă]r[aă] tva|без ндс|alv 0|税抜き?|税別|本体価格`;
const WITH_TAX = `inc(?:l|luding)?\\.? ?(?:vat|gst|btw|tax)|inkl\\.? (?:\\d+ ?% )?(?:mwst|ust|moms|mva)|ttc|brutt[oó]|(?:con|com) iva|iva incl~|s dph|z ddv|kdv dahil|с ндс|税込み?|含税`;
const INSTALMENT = `instal?lments?|payments? of|financ~|klarna|afterpay|affirm|clearpay|sezzle|emi|monthly|per month|a month|raten?|monatlich|mtl|mensu~|par mois|fois
  cuotas?|meses|parcelas?|(?:sem|com) juros|rata|raty|splátk~|rate lunare|دفعات|תשלומים|taksit|в месяц|рассрочк~|月々|分期`;

/** Complete in itself, so it says nothing of the amount that follows. */
const BADGE =
  /(?:(?:save|spar\S*|discount|rabatt|économisez|ahorra|sconto)(?: up to)? -?\d+ ?%|(?:free|kostenlose\S?|gratis) (?:shipping|delivery|versand|lieferung|verzending)|versandkostenfrei|(?:livraison|envío|frete|spedizione) (?:gr[aá]t\S+|offerte)|\d+[- ]years? warranty|(?:ready|available) for (?:delivery|shipping))[!. ]*$/;

/** Words before an amount. The one nearest to it decides. */
const BEFORE: [Role | "price", RegExp][] = [
  ["member", phrases(`(?:${MEMBER})(?: (?:price|preis|prix|precio|pris))?`)],
  ["before-tax", phrases(`(?:${BEFORE_TAX})\\W*$`)],
  [
    "struck",
    phrases(`was|rrp|msrp|srp|m\\.?r\\.?p|(?:list|original|old|previous|retail|lowest|compare at) price|list|compare (?:at|to)|(?:reduced|down) from|originally|previously|(?:starting|opening) (?:price|bid)|valued? at|comp\\. value|30 (?:days|tage|jours|días|giorni|dni|dagen)~
      uvp|statt|vorher|bisher|ursprünglich~|(?:alter|ursprünglicher) preis|au lieu de|ancien prix|prix (?:conseillé|initial|d'origine|barré|de référence)|avant|antes|pvpr|precio recomendado|precio (?:anterior|original|de lista)|prezzo (?:di listino|consigliato|originale)|anziché
      adviesprijs|tidigare|ord\\.? pris|førpris|før|(?:původní|pôvodná|b[ěe]žná) cena|cena katalogowa|prix public|giá (?:gốc|thị trường|niêm yết)|市场价|소비자가|najniższa cena|prp|старая цена|定価|参考価格|希望小売価格|原价|原價|市價|정가`),
  ],
  ["instalment", phrases(`${INSTALMENT}|\\d\\d? ?[x×](?: de| of| sans frais)?\\W*$|as low as .{0,12}/mo`)],
  [
    "saving",
    phrases(`(?:you )?save|savings?|discount|coupon|voucher|with code|rebate|cash ?back|rewards?|points|bonus|gift wrap~|earn|gift card|trade-in|up to|spar(?:en|st|e|a)?|ersparnis|rabatt?|gutschein|économi~|remise|réduction
      ahorr~|descuento|cupón|econom~|desconto|cupom|poupa|risparmi~|sconto|bespaar|korting|oszczędz~|ušetř~|ušetr~|prihran~|скидка|экономия|выгода|割引|节省|現省`),
  ],
  [
    "extra",
    phrases(`shipping|delivery|postage|(?:orders?|purchases?) (?:over|above|of)|over|above|spend|deposit|warranty|protection|fee|subtotal|(?:basket|cart|warenkorb|panier|корзина):|items?(?:\\(s\\))? -|min(?:imum|\\.) (?:order|spend)|mindestbestellwert|to ship|maximum bid|estimate|est\\.|versand~|lieferung|pfand|garantie|livraison|frais|éco-?part~|dont
      envío|despacho|frete|portes|entrega|acima de|superior(?:es)? a|spedizione|consegna|verzend~|bezorg~|frakt|fragt|dostaw~|wysyłka|doprava|poštovné|livrare|szállítás|доставк~|kargo|送料|运费|運費|滿|배송비`),
  ],
  [
    "bulk",
    phrases(`(?:^|buy |any )(?:[2-9]|[1-9]\\d+)(?: for| für| pour| por| voor| or more|\\+)\\W*$|^(?:ab|dès|vanaf) (?:[2-9]|[1-9]\\d+)(?: st\\S+)?\\W*$
      wholesale|trade price|händlerpreis|mayoreo|atacado|опт(?:ом|ов~)?|批发价?`),
  ],
  [
    "unit",
    phrases(
      "unit price|price per|grundpreis|prix au (?:kg|kilo|litre)|precio por|jämförpris|jfr~|cena za (?:1 )?(?:kg|l)|1 ?(?:kg|l|m²|m) ?=|100 ?(?:g|ml) ?=",
    ),
  ],
  ["used", phrases("used|pre-?owned|refurbished|open[ -]box|gebraucht|d'occasion|reconditionné|usado|usato|中古")],
  [
    "from",
    phrases(
      "(?:from|starting at|starts at|as low as|ab|[àa] partir d[ea]|dès|desde|a partire da|vanaf|från|fra|alkaen|od|от|від)\\W*$",
    ),
  ],
  [
    "price",
    phrases(
      "now|(?:sale|our|your|current|special|offer) price|non-? ?members?(?: price)?|only|jetzt|nur|maintenant|ahora|agora|ora|nu|teraz|特價|特价|售價",
    ),
  ],
];

const UNITS = `(?:1 ?|100 ?|1000 ?|10 ?)?(?:kg|kilo~|g|gr|gram~|l|lt|ltr|lit[er]~|ml|cl|oz|fl\\.? ?oz|ounce|lb|pound|count|ct|wash|load|sheet|serving|capsule|кг|л|г|мл)`;
const PER = "(?:/|per|pro|par|por|al|le|za|je|за) ?";
const UNIT_AFTER = new RegExp(`^\\W{0,3}${PER}([^()|,\\n]{1,12})`, "i");
/** Words on a line of their own that are surely about the amount above them. */
export const CAPTION = phrases(`^(?:${BEFORE_TAX}|${PER}\\S+|a month|(?:${MEMBER}) (?:only|price))\\W*$`);
export const ON_SALE = phrases("(?:sale|special|offer|deal) price|^now|sonderpreis|angebotspreis|prix soldé|特價|特价");
/** Words after an amount that make it depend on something, whatever that is. */
export const ON_CONDITION = phrases(
  `^\\W{0,2}(?:with|if|when|via|mit|bei|avec|con|com|pagando|à vista|при)(?! (?:vat|tax|iva|mwst|free))`,
);
export const TAX_INCLUDED = phrases(WITH_TAX);
/** The page holds the price back, so no other amount may stand in for it. */
export const PRICE_WITHHELD = phrases(`
  (?:see|view|for|reveal) (?:the |our |a |best |sale )?pric(?:e|es|ing)|price (?:in (?:cart|basket)|on (?:request|application))|too low to (?:show|display)|request a quote
  preis auf anfrage|prix sur demande|consultar precio|sob consulta|prezzo su richiesta|prijs op aanvraag|цена по запросу
`);
/** Words directly after an amount. */
const AFTER: [Role, RegExp][] = [
  [
    "instalment",
    phrases(
      `^\\W{0,3}(?:${PER}(?:mo|mth|month|wk|week|day|monat|mois|mes|mês|mese|maand|mnd|mån|md|kk|mies|měs|мес|月)|p/?m|pcm|an? (?:month|week|day)|down|upfront|anzahlung|monthly|mtl|monatlich|im monat|[x×] ?\\d\\d?|for \\d+ months|(?:sem|com) juros)`,
    ),
  ],
  ["unit", phrases(`^\\W{0,3}${PER}${UNITS}`)],
  ["before-tax", phrases(`^[ (*,]{0,3}(?:${BEFORE_TAX})`)],
  [
    "saving",
    phrases(
      "^ ?(?:off|discount|coupon|voucher|after|(?:with|using|mit|avec|con|com) (?:\\S+ )?(?:contract|vertrag|forfait|activation|coupon|voucher|code|rebate|trade-in|gutschein|cupón|código|cupom)|cash ?back|savings?|rebate|credit|gift card|back|rabatt|gutschein|sparen|gespart|günstiger|de (?:réduction|remise|descuento|desconto)|offerts?|di sconto|korting|引き?)",
    ),
  ],
  [
    "extra",
    phrases(
      "^ ?(?:(?:(?:shipping|delivery)(?! (?:calculated|included|in|by|within|is))|postage|deposit|versand~|pfand|de (?:livraison|envío|frais)|d'achat|d'éco~|(?:à vista )?(?:no|via) (?:pix|boleto)|in (?:the )?app|in total|or more|and (?:up|over)|以上))",
    ),
  ],
  ["member", phrases(`^\\W{0,2}(?:(?:for|with|für|mit|pour|avec|para|con|when you) (?:\\S+ )?)?(?:${MEMBER})`)],
  ["from", /^ ?[元円]?(?:[~〜～起]|から|\+$)/],
];

export function roleFromWordsAfter(after: string): Role | null {
  return AFTER.find(([, pattern]) => says(pattern, after))?.[0] ?? null;
}

/** "price" when the nearest word says that this is the one to pay. */
export function roleFromWordsBefore(before: string): Role | "price" | null {
  const text = before.toLowerCase().replace(/\s+/g, " ").replace(BADGE, "");
  if (text.trim() === "") return null;
  let nearest: { role: Role | "price"; start: number; end: number } | null = null;
  for (const [role, pattern] of BEFORE) {
    const match = pattern.exec(text);
    if (!match) continue;
    const end = match.index + match[0].length;
    // "Members pay only" and "free delivery from" stay what their first word made them.
    if (nearest && (role === "from" || (role === "price" && /^(?:only|nur)$/.test(match[0])))) continue;
    const nearer = !nearest || end > nearest.end || (end === nearest.end && match.index < nearest.start);
    if (nearer) nearest = { role, start: match.index, end };
  }
  return nearest?.role ?? null;
}

/** The unit in "/ 100 g" or "per kg". */
export function unitAfter(after: string): string | null {
  return UNIT_AFTER.exec(after.replace(/\t/g, " "))?.[1]?.trim() ?? null;
}
