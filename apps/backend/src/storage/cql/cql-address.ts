import { readServerAddress, type ServerAddress } from "../server-address.ts";

const SETTING = "LOWTIDE_CQL_URL";

export interface CqlAddress extends ServerAddress {
  keyspace: string;
  dataCenter: string;
  /** For a keyspace that does not exist yet. */
  replicas?: number;
  /** For an install that does not exist yet. */
  shards?: number;
}

export function readCqlAddress(text: string): CqlAddress {
  const address = readServerAddress(text, {
    setting: SETTING,
    scheme: "cql",
    defaultPort: 9042,
    example: "cql://127.0.0.1:9042/lowtide?dc=datacenter1",
    options: ["dc", "replicas", "shards"],
  });
  const keyspace = address.path || "lowtide";
  if (!/^[a-z][a-z0-9_]{0,47}$/.test(keyspace)) {
    throw new Error(`${SETTING}: a keyspace's name is up to 48 small letters, digits and underscores.`);
  }
  const count = (name: string, most: number): number | undefined => {
    const written = address.options.get(name);
    if (written === null) return undefined;
    if (/^[1-9]\d*$/.test(written) && Number(written) <= most) return Number(written);
    throw new Error(`${SETTING}: "${name}" must be a whole number from 1 to ${most}.`);
  };
  const dataCenter = address.options.get("dc") ?? "datacenter1";
  return { ...address, keyspace, dataCenter, replicas: count("replicas", 9), shards: count("shards", 1024) };
}
