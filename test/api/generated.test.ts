import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, tempFolder } from "../pipeline/machine.testkit.ts";

const { folder } = tempFolder();

test("the OpenAPI document and the TypeScript client are up to date (npm run clients)", () => {
  execFileSync(process.execPath, ["scripts/write-clients.ts", "typescript", folder], { cwd: root });
  const isStale = (name) =>
    !readFileSync(join(root, "libs/client/src/generated", name)).equals(readFileSync(join(folder, name)));
  expect(["openapi.json", "schema.ts"].filter(isStale)).toEqual([]);
});
