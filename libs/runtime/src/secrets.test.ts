import { expect, test } from "vitest";
import { createSecrets } from "./secrets.ts";

test("a secret opens only for its tenant, under its key", () => {
  const sealed = createSecrets("one").seal("a", "密码");
  expect(createSecrets("one").open("a", sealed)).toBe("密码");
  expect(() => createSecrets("one").open("b", sealed)).toThrow("another FORMWRIGHT_SECRET_KEY");
  expect(() => createSecrets("two").open("a", sealed)).toThrow("another FORMWRIGHT_SECRET_KEY");
});
