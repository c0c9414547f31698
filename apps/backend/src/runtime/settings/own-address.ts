import { networkInterfaces } from "node:os";

export function listensEverywhere(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

/** The public address when none is set. Links in messages must open on other devices, if those can reach the server. */
export function ownUrl(host: string, port: number): string {
  if (!listensEverywhere(host)) return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  const addresses = Object.values(networkInterfaces()).flat();
  const onNetwork = addresses.find((candidate) => candidate?.family === "IPv4" && !candidate.internal);
  return `http://${onNetwork?.address ?? "127.0.0.1"}:${port}`;
}
