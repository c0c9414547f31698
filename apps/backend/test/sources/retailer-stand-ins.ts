// Each retailer's API as its documentation describes it, served by the fixture shop.
import { HOUR } from "@lowtide/shared";

export const SECRET = "s3cr3t-value";

/** Issues tokens that last an hour on the bench's clock. */
function tokenIssuer(state) {
  const expiries = new Map();
  return {
    expiries,
    grant() {
      const token = `token-${expiries.size}`;
      expiries.set(token, state.now + HOUR);
      return { json: { access_token: token, expires_in: 3600, token_type: "bearer" } };
    },
    accepts: (token) => expiries.get(token) > state.now,
  };
}

export function serveAmazon({ shop, state }, version = "3.1") {
  const tokens = tokenIssuer(state);
  const api = { tokens, items: new Map(), fault: undefined };
  const older = version === "2.2";
  const tokenUrl = older
    ? "https://creatorsapi.auth.eu-south-2.amazoncognito.com/oauth2/token"
    : "https://api.amazon.com/auth/o2/token";
  shop.serve(tokenUrl, ({ body }) => {
    const fields = older ? Object.fromEntries(new URLSearchParams(body)) : JSON.parse(body);
    const isRight =
      fields.grant_type === "client_credentials" &&
      fields.client_secret === SECRET &&
      fields.scope === (older ? "creatorsapi/default" : "creatorsapi::default");
    return isRight ? tokens.grant() : { status: 400, json: { error: "invalid_client", error_description: body } };
  });
  shop.serve("https://creatorsapi.amazon/catalog/v1/getItems", ({ method, headers, body }) => {
    const token = (older ? /^Bearer (\S+), Version 2\.2$/ : /^Bearer (\S+)$/).exec(headers.authorization)?.[1];
    if (!tokens.accepts(token)) return { status: 401, json: { type: "UnauthorizedException", reason: "TokenExpired" } };
    if (api.fault) return api.fault;
    const { partnerTag, itemIds, resources } = JSON.parse(body);
    const isRight = method === "POST" && headers["x-marketplace"] === "www.amazon.com" && partnerTag === "mine-20";
    if (!isRight || itemIds.length > 10 || !resources.includes("offersV2.listings.price")) {
      return { status: 400, json: { type: "ValidationException", reason: "FieldValidationFailed" } };
    }
    const isListed = (asin) => Array.isArray(api.items.get(asin));
    const items = itemIds.filter(isListed).map((asin) => ({
      asin,
      itemInfo: { title: { displayValue: `Item ${asin}` } },
      offersV2: { listings: api.items.get(asin) },
    }));
    const errors = itemIds
      .filter((asin) => !isListed(asin))
      .map((asin) => ({ code: api.items.get(asin) ?? "InvalidParameterValue", message: `The ItemId ${asin} failed.` }));
    return { json: { itemsResult: { items: items.reverse() }, ...(errors.length > 0 && { errors }) } };
  });
  return api;
}

export function serveEbay({ shop, state }) {
  const tokens = tokenIssuer(state);
  const api = { tokens, items: new Map(), fault: undefined };
  const error = (status, errorId) => ({ status, json: { errors: [{ errorId, domain: "API_BROWSE" }] } });
  shop.serve("https://api.ebay.com/identity/v1/oauth2/token", ({ headers, body }) => {
    const fields = new URLSearchParams(body);
    const isRight =
      headers.authorization === `Basic ${btoa(`me:${SECRET}`)}` &&
      fields.get("grant_type") === "client_credentials" &&
      fields.get("scope") === "https://api.ebay.com/oauth/api_scope";
    return isRight ? tokens.grant() : { status: 401, json: { error: "invalid_client" } };
  });
  shop.serve("https://api.ebay.com/buy/browse/v1/item/get_item_by_legacy_id", ({ headers, path }) => {
    if (!tokens.accepts(headers.authorization.replace("Bearer ", ""))) return error(401, 1001);
    if (api.fault) return error(...api.fault);
    if (headers["x-ebay-c-marketplace-id"] !== "EBAY_GB") return error(409, 11011);
    const query = new URL(path, shop.origin).searchParams;
    const group = `v1|${query.get("legacy_item_id")}|`;
    const itemId = group + (query.get("legacy_variation_id") ?? 0);
    if (api.items.has(itemId)) return { json: { itemId, title: "Kettle", ...api.items.get(itemId) } };
    return [...api.items.keys()].some((id) => id.startsWith(group)) ? error(400, 11006) : error(404, 11003);
  });
  return api;
}

/** The SKUs are part of the path, so each batch is served by itself. */
export function serveBestBuy({ shop }, skus, products) {
  const api = { fault: undefined };
  shop.serve(`https://api.bestbuy.com/v1/products(sku in(${skus})&active=*)`, ({ path }) => {
    const query = new URL(path, shop.origin).searchParams;
    if (query.get("apiKey") !== SECRET) return { status: 403, json: { errorMessage: `No key ${query.get("apiKey")}` } };
    if (query.get("format") !== "json") return { body: "<products/>" };
    const shown = query.get("show").split(",");
    const page = products
      .slice(0, Number(query.get("pageSize") ?? 10))
      .map((product) => Object.fromEntries(shown.map((name) => [name, product[name] ?? null])));
    return api.fault ?? { json: { total: products.length, products: page } };
  });
  return api;
}
