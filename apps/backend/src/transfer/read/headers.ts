// What people call each column, in the languages of the marketplaces that Lowtide has rules for.
import type { Field } from "../reading.ts";
import type { Cell } from "./amounts.ts";

/** Letters and digits alone, in lower case, with no accent and nothing that was in brackets. */
export function plainWord(cell: Cell): string {
  return String(cell)
    .slice(0, 200)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(?<=\S.*)[([].*/, "")
    .replaceAll("%", "percent")
    .replace(/[^\p{L}\d]/gu, "");
}

const PRICE = "price preis prix precio prezzo preço prijs pris cena fiyat 価格 цена";

/** Within a field, an earlier name is the better match. */
const NAMES: Record<Field, string> = {
  link: `url link producturl productlink itemurl itemlink pageurl urls links urlamazon amazonurl amazonlink produktlink
    produkturl lien lienproduit enlace collegamento ligacao koppeling länk リンク ссылка listingid`,
  asin: "asin asins",
  marketplace: `locale marketplace domain domainid amazondomain marktplatz gebietsschema country land pays pais paese`,
  target: `target targetprice pricetarget desiredprice alertprice pricealert maxprice maximumprice wishprice goalprice
    threshold pricethreshold notifyprice notifybelow alertbelow below buyat goal budget limit max
    zielpreis wunschpreis preisalarm ziel höchstpreis maximalpreis prixcible prixsouhaité prixmax prixdésiré cible seuil
    precioobjetivo preciodeseado preciomáximo objetivo prezzoobiettivo prezzodesiderato prezzotarget obiettivo
    preçoalvo preçodesejado alvo doelprijs gewensteprijs streefprijs cenadocelowa målpris hedeffiyat 目標価格 希望価格
    целеваяцена ${PRICE}`,
  currency: "currency currencycode währung waehrung devise moneda divisa valuta moeda munt waluta 通貨 валюта",
  kind: "kind rule",
  percent: "percent percentage droppercent percentdrop percentbelow prozent pourcentage porcentaje percentuale",
  againPercent: "againpercent",
  series: "series condition zustand état condición condizione",
  tags: "tags tag labels label schlagwörter étiquettes etiquetas etichette",
  paused: "paused pausiert",
};

const RANKED = new Map(
  Object.entries(NAMES).flatMap(([field, names]) =>
    names.split(/\s+/).map((name, rank) => [plainWord(name), { field: field as Field, rank }] as const),
  ),
);

/** "Target EUR" and "Zielpreis in €" are targets too. */
const UNIT = /(?:\s+in)?[\s_-]+(?:[A-Z]{3}|\p{Sc}|eur|usd|gbp)\s*$/u;

/** The best column for each field, from 0. */
export function columnsNamed(header: Cell[]): Partial<Record<Field, number>> {
  const best: Partial<Record<Field, { column: number; rank: number }>> = {};
  for (const [column, cell] of header.entries()) {
    const text = String(cell).slice(0, 200);
    const name = RANKED.get(plainWord(text)) ?? RANKED.get(plainWord(text.replace(UNIT, "")));
    if (name && name.rank < (best[name.field]?.rank ?? Number.POSITIVE_INFINITY))
      best[name.field] = { ...name, column };
  }
  return Object.fromEntries(Object.entries(best).map(([field, { column }]) => [field, column]));
}

export function namesProducts(header: Cell[]): boolean {
  const { link, asin } = columnsNamed(header);
  return (link ?? asin) !== undefined;
}

/** It may as well be today's price as a target. */
export function isJustPrice(header: Cell): boolean {
  return PRICE.split(" ").map(plainWord).includes(plainWord(header));
}

/** The currency code or sign that ends a header, as in "Target (EUR)". */
export function unitOf(header: Cell | undefined): string | undefined {
  return /[\s_([-]([A-Z]{3}|\p{Sc}|eur|usd|gbp)[)\]]?\s*$/u.exec(String(header).slice(0, 200))?.[1];
}
