import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { testServer } from "../support/test-server.ts";

const PROMISED = [
  "post /listings",
  "get /listings/{id}",
  "post /listings/{id}/check",
  "get /listings/{id}/history",
  "post /watches",
  "get /watches",
  "patch /watches/{id}",
  "delete /watches/{id}",
  "get /alerts",
  "post /channels",
  "patch /me",
];

test("the OpenAPI document is valid, needs no sign-in, and lists the promised calls", async () => {
  const { stranger, url } = await testServer({ roles: ["api"] });
  const { body: document } = await stranger.rest("GET", "/openapi.json");
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(() => validator.resolveRefs()).not.toThrow();
  expect(document.servers).toEqual([{ url: `${url}/api/v1` }]);

  const calls = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ name: `${method} ${path}`, path, operation })),
  );
  expect(calls.map(({ name }) => name)).toEqual(expect.arrayContaining(PROMISED));
  for (const { name, path, operation } of calls) {
    const inPath = operation.parameters.filter((parameter) => parameter.in === "path").map(({ name }) => `{${name}}`);
    expect(inPath, name).toEqual(path.match(/\{\w+\}/g) ?? []);
    expect(operation.summary, name).toBeTruthy();
  }
  const { schema } = document.paths["/watches"].post.requestBody.content["application/json"];
  expect(schema).toMatchObject({ required: ["listingId"], properties: { percent: { minimum: 1, maximum: 99 } } });
});
