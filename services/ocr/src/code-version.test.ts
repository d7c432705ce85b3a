import { expect, test } from "vitest";
import { tempFolder } from "../../../test/pipeline/machine.testkit.ts";
import { codeVersion } from "./code-version.ts";

const { folder, write } = tempFolder();

test("the version follows the sources, and not their tests", async () => {
  write("read.ts", "one");
  const before = await codeVersion(folder);
  write("read.test.ts", "any");
  expect(await codeVersion(folder)).toBe(before);
  write("read.ts", "other");
  expect(await codeVersion(folder)).not.toBe(before);
});
