// Which Host and Origin headers belong to this server. Pure, so that it can be tested without a network.
import { isIP } from "node:net";
import { listensEverywhere } from "../runtime/settings/own-address.ts";
import type { Settings } from "../runtime/settings/settings.ts";

type Place = Pick<Settings, "host" | "port" | "publicUrl">;

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];
const EXTENSION = /^(?:chrome|moz|safari-web)-extension:\/\/[\w-]+$/i;

export function isHttps({ publicUrl }: Place): boolean {
  return publicUrl.startsWith("https:");
}

/** A page on another site can point its own name at this server, but cannot make a browser send one of these. */
export function isOwnHost(place: Place, header: string | undefined): boolean {
  const name = URL.parse(`http://${header ?? ""}`)?.hostname;
  if (!name || /[@/\\?#]/.test(header ?? "")) return false;
  if (name === new URL(place.publicUrl).hostname || LOOPBACK_NAMES.includes(name)) return true;
  const address = name.replace(/^\[|\]$/g, "");
  return address === place.host || (listensEverywhere(place.host) && isIP(address) !== 0);
}

/** `host` has passed `isOwnHost`. A server with an https address takes no browser over plain HTTP. */
export function isOwnOrigin(place: Place, { origin, host }: { origin: string; host: string | undefined }): boolean {
  if (origin === new URL(place.publicUrl).origin) return true;
  if (isHttps(place)) return false;
  return origin === `http://${host}` || LOOPBACK_NAMES.some((name) => origin === `http://${name}:${place.port}`);
}

export function isExtensionOrigin(origin: string): boolean {
  return EXTENSION.test(origin);
}
