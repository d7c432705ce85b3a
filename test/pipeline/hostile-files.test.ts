import { expect, it } from "vitest";
import { CodedError } from "../../libs/contracts/src/failure.ts";
import { readAll } from "../../services/render/src/files.testkit.ts";
import { hostileFiles, mutate, mutationSources } from "../faults/hostile-files.testkit.ts";

const SEEDS = 10;

/** The code of the refusal, or null for a result. */
const outcomeOf = (bytes) =>
  readAll(bytes).then(
    () => null,
    (error) => (error instanceof CodedError ? error.code : Promise.reject(error)),
  );

it.each(hostileFiles)("ends $name in $code", async ({ make, code }) => {
  expect(await outcomeOf(await make())).toBe(code);
});

it.each(Object.keys(mutationSources))("ends each mutation of %s in a result or a coded error", async (name) => {
  const original = await mutationSources[name]();
  expect(await outcomeOf(original)).toBeNull();
  const outcomes = [];
  for (let seed = 0; seed < SEEDS; seed++) outcomes.push(await outcomeOf(mutate(original, seed)));
  expect(outcomes).toContainEqual(expect.any(String));
});
