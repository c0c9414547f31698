import { onTestFinished } from "vitest";
import { startFixtureShop } from "../../../../e2e/fixture-shop/fixture-shop.ts";
import { testServer } from "./test-server.ts";

/** A test server, and a shop that stands in for every host. `otherHosts` may be reached too. */
export async function shopServer({ environment = {}, otherHosts = [] as string[], ...options } = {}) {
  const shop = await startFixtureShop();
  onTestFinished(() => shop.close());
  const allowed = { LOWTIDE_ALLOW_HOSTS: [shop.host, ...otherHosts].join(), ...environment };
  return { shop, ...(await testServer({ ...options, environment: allowed, transport: shop.transport })) };
}
