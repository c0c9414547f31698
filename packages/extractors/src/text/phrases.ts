// Scripts that put no spaces between words are left out, so their phrases match anywhere.
const LETTER = "[a-zß-ɏͰ-ӿḀ-ỿ]";

/** Alternatives in lower case, parted by `|` or line ends, that must stand as whole words. `~` is any ending. */
export function phrases(text: string): RegExp {
  const choices = text
    .trim()
    .replace(/\s*\n\s*/g, "|")
    .replaceAll("~", `${LETTER}{0,12}`);
  return new RegExp(`(?:(?<!${LETTER})|(?!${LETTER}))(?:${choices})(?:(?!${LETTER})|(?<!${LETTER}))`);
}

/** Lower case, with one kind of space and apostrophe. */
export function says(pattern: RegExp, text: string): boolean {
  return text !== "" && pattern.test(text.toLowerCase().replace(/\s+/g, " ").replaceAll("’", "'"));
}

export const SOLD_OUT = phrases(`
  sold ?out|out[ -]of[ -]stock|(?:currently|temporarily) (?:unavailable|not available)|no longer available|^unavailable|not in stock
  ^not available\\W*$|^discontinued|has been discontinued|(?:item|product) is (?:unavailable|not available\\W*$)|^no stock|no longer in stock|^0 (?:in stock|available|left)
  ausverkauft|nicht (?:mehr )?(?:verfügbar|lieferbar|vorrätig|auf lager|erhältlich)|vergriffen
  épuisée?|rupture de stock|en rupture|indisponible|(?:plus|non|pas) disponible|hors stock
  agotad[oa]|sin (?:stock|existencias)|no (?:está )?disponible|fuera de stock|esgotad[oa]|indisponível|não (?:está )?disponível|(?:sem|fora de) e?sto(?:que|ck)
  esaurit[oa]|non (?:è |più )?disponibile|uitverkocht|niet (?:meer )?(?:op voorraad|leverbaar|beschikbaar|verkrijgbaar)
  slutsåld|slut i lager|tillfälligt slut|(?:ej|inte) (?:i lager|tillgänglig)|udsolgt|utsolgt|ikke på lager|loppuunmyyty|loppu varastosta|ei (?:varastossa|saatavilla)
  niedostępn[yae]|wyprzedan[ey]|brak (?:w magazynie|na stanie|towaru)|vyprodáno|vypredané|není skladem|nie je (?:na sklade|skladom)|nedostupn[éýo]
  elfogyott|nincs (?:raktáron|készleten)|stoc epuizat|indisponibil|razprodano|ni na zalogi|rasprodano|nema na (?:stanju|zalihi)|išparduota|nav pieejams|laost otsas
  нет в наличии|распродано?|товар закончился|немає в наявності|изчерпан[оа]?|не е наличен|εξαντλήθηκε|εξαντλημένο|μη διαθέσιμο
  tükendi|stokta yok|mevcut değil|stok habis|hết hàng|สินค้าหมด|غير متوفر|غير متاح|نفدت الكمية|ناموجود|אזל
  在庫切れ|在庫なし|売り?切れ?|品切れ|完売|お取り扱いできません|품절|售罄|售完|缺货|缺貨|无货|已下架|अनुपलब्ध|उपलब्ध नहीं
`);

/** What stands in place of a buy button. Beside one, it is about another size. */
export const AWAITED = phrases(`
  (?:notify|e-?mail|alert|tell) me (?:when|once) .{0,20}(?:available|stock)|^(?:auto notify|notify me|coming soon)$|join (?:the )?wait(?:ing )?list
  benachrichtig.{0,30}verfügbar|prévenez-moi|avísame|avise-me|avvisami|powiadom o dostępności|сообщить о поступлении|入荷(?:お知らせ|通知)|到货通知
`);

export const PRICE_WORD = phrases(
  "price|preis|prix|precio|preço|prezzo|prijs|pris|hinta|cena|preț|ár|fiyat|цена|ціна|τιμή|מחיר|giá|harga|ราคา|価|价|價|가격|판매가|السعر",
);

export const SELLING_WORD = phrases(
  "sale|offer|deal|promo~|angebot|aktion|oferta|offerta|soldes?|por|voor|akce|total|each",
);

export const IN_STOCK = phrases(`
  in stock|auf lager|sofort lieferbar|vorrätig|en stock|em estoque|disponibilità immediata|op voorraad|i lager|på lager|varastossa
  w magazynie|skladem|skladom|na sklade|raktáron|[iî]n stoc|na zalogi|в наличии|в наявності|stokta var|在庫あり|有货|现货|現貨
`);

export const BUY = phrases(`
  add to (?:my |your |shopping )?(?:cart|bag|basket|trolley|order)|buy(?: it)? now|^buy$|pre-?order|order now|^purchase$|place bid
  in den (?:warenkorb|einkaufswagen|korb)|zum warenkorb hinzufügen|in die (?:einkaufs)?tasche|kaufen|jetzt bestellen|vorbestellen
  ajouter au (?:panier|sac)|j'achète|acheter|(?:añadir|agregar) a(?:l| la| mi)? (?:carr~|cesta|bolsa)|comprar|adicionar (?:ao|à) (?:carrinho|cesto|sacola)
  aggiungi al(?:la)? (?:carrello|borsa)|acquista|compra ora|in (?:de |het |mijn )?winkel(?:wagen|mand)~|toevoegen aan winkel~|bestel(?:len| nu)
  lägg (?:till )?i (?:varukorg|kundvagn)~|köp|læg i (?:indkøbs)?kurv~|tilføj til kurv|køb|legg (?:til )?i handle~|kjøp|lisää (?:ostos)?koriin|osta
  do koszyka|kup teraz|do košíku|do košíka|koupit|kúpiť|kosárba|adaug[aă] [iî]n co[sșş]|cumpără|v košarico|u (?:košaricu|korpu)|kupi|į krepšelį|grozam|lisa (?:ostu)?korvi
  в корзину|купить|[ву] кошик|до кошика|купити|в количката|купи|στο καλάθι|αγορά|sepete ekle|satın al|ke keranjang|beli sekarang|thêm vào giỏ|mua ngay
  ใส่ตะกร้า|ใส่รถเข็น|إلى (?:السلة|العربة|عربة)|للسلة|افزودن به سبد|הוס~ף לסל|הוספה לסל|カートに(?:入れる|追加)|かごに|購入|장바구니|구매하기|加入购物车|加入購物車|放入購物車|立即购买|立即購買
`);

export const OTHER_PRODUCTS = phrases(`
  (?:related|similar|recommended|other|more|popular|featured|sponsored) (?:products|items)|you (?:may|might) (?:also )?like|also (?:bought|viewed|like)
  recently viewed|bought together|complete the look|(?:goes|pairs) well with|ähnliche (?:produkte|artikel)|kunden kauften|auch (?:gefallen|interessieren)|zuletzt angesehen
  (?:produits|articles) similaires|vous aimerez|produc?tos (?:relacionados|similares|semelhantes)|te puede (?:interesar|gustar)|prodotti (?:correlati|simili)
  (?:gerelateerde|vergelijkbare) producten|(?:relaterade|liknande) produkter|podobn[eé] produkty|produse similare|похожие товары|benzer ürünler|関連商品|相关商品|相關商品
`);

export const NOT_FOUND = phrases(`
  ^404\\W*$|^404 [-|:–]|error 404|404 error|not found|(?:can't|cannot|couldn't|could not) (?:be found|find)|page (?:does not|doesn't|no longer) exists?|no results
  nicht gefunden|existiert nicht|introuvable|non trouvée?|n'existe (?:pas|plus)|no encontrad[oa]|não encontrad[oa]|non trovat[oa]|niet gevonden
  hittades inte|ikke (?:fundet|funnet)|ei löy~|nie (?:znaleziono|została znaleziona)|nenalezena|nenájdená|nem található|не найдена?|не знайдено|bulunamadı|見つかりません|찾을 수 없|不存在
`);

export const BLOCKED = phrases(`
  robot check|robot or human|are you (?:a )?(?:robot|human)|not a (?:ro)?bot|complete the captcha|(?:verifying|checking) your browser|security checkpoint|ddos-guard|you are now in line|verify (?:that )?you are (?:a )?human|verify your identity|human verification
  access (?:to this page has been |is )?denied|just a moment|attention required|pardon our interruption|security (?:check|measure)|^captcha
  (?:request|you have been|access) blocked|request (?:unsuccessful|rejected)|unusual traffic|403 forbidden|too many requests|bot (?:check|detection|verification)
  (?:type|enter) the characters|press (?:&|and) hold|enable (?:js|javascript) and (?:cookies|disable)|zugriff verweigert|kein roboter|dass sie ein mensch sind|êtes (?:un )?humain|eres (?:un )?humano|accès refusé|acceso denegado|не робот|доступ (?:ограничен|запрещ~)
`);

/** For a field that is known to name a condition. Anything but new belongs to the used series. */
export const USED = phrases(`
  used~|pre-?owned|refurbished~|damaged~|renewed|restored|remanufactured|open[ -]box|for parts|second[ -]hand|like new|^(?:very good|good|acceptable|excellent)
  gebraucht|generalüberholt|neuwertig|defekt|^(?:sehr gut|gut|akzeptabel)|occasion|reconditionné|(?:très )?bon état|comme neuf|usad[oa]|usat[oa]|reacondicionado|ricondizionato|gebruikt|tweedehands|używan[ye]|б/у|中古
`);

export const CANNOT_SHIP = phrases(`
  cannot be (?:shipped|dispatched|delivered)|(?:can't|cannot|does not|doesn't) (?:ship|deliver)|nicht an .{0,60}(?:versendet|versandt|geliefert)|ne peut pas être (?:expédié|livré)
  no (?:se )?puede (?:ser )?envia~|non può essere (?:spedito|consegnato)|não pode ser enviado|kan niet .{0,60}(?:verzonden|bezorgd)|kan inte (?:skickas|levereras)|nie moż~ .{0,30}wys[łl]~|gönderilem~|لا يمكن شحن|(?:発送|配送|お届け)できません
`);

export const ENDED = phrases(`
  ended|listing sold|sold on|(?:angebot|auktion) .{0,60}(?:beendet|verkauft)|terminée?|mis fin|finaliz[oó]|finalizado|(?:chiusa|scaduta|terminata)|beëindigd|afgelopen|zakończon[ae]
`);
