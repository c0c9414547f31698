import { expect, test } from "vitest";
import { readCqlAddress } from "./cql/cql-address.ts";
import { readRedisAddress } from "./redis/redis-connection.ts";

test("an address gives its nodes, password and options", () => {
  expect(readCqlAddress("cqls://ada:p%40ss@db1:9142/prices?dc=eu&node=db2&node=[::1]:9&shards=64")).toMatchObject({
    nodes: [
      { host: "db1", port: 9142 },
      { host: "db2", port: 9142 },
      { host: "::1", port: 9 },
    ],
    label: "db1:9142",
    username: "ada",
    password: "p@ss",
    tls: { rejectUnauthorized: true },
    keyspace: "prices",
    dataCenter: "eu",
    shards: 64,
  });
  expect(readRedisAddress("redis://cache")).toMatchObject({ label: "cache:6379", tls: undefined });
});

test.for([
  ["db:9042", /must be an address such as cql:/],
  ["redis://:secret@db", /must be an address such as cql:/],
  ["cql://db/My-Keyspace", /small letters, digits and underscores/],
  ["cql://db/k?datacenter=eu", /no option "datacenter"/],
  ["cql://db/k?shards=0", /"shards" must be a whole number/],
  ["cql://db/k?ca=ca.pem", /needs TLS/],
  ["cqls://db/k?ca=/no/such.pem", /no such file/],
  ["cql://ada:secret%@db/k", /%25/],
])("%s is refused with its cause, and without its password", ([address, cause]) => {
  expect(() => readCqlAddress(address)).toThrow(cause);
  expect(() => readCqlAddress(address)).toThrow(/^LOWTIDE_CQL_URL: (?!.*secret)/);
});
