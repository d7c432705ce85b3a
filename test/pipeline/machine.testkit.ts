import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { testModelsFolder } from "../../services/ocr/src/weights.testkit.ts";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const bin = join(root, "bin/formwright.js");
export const fixture = (name) => join(root, "test/fixtures", name);

/** Settings for a machine under test: none of the developer's own, but the servers that CI names. */
export function testEnv(settings = {}) {
  const { PATH, HOME, TMPDIR, TEST_REDIS_URL, TEST_DATABASE_URL, FORMWRIGHT_LOG_LEVEL = "error" } = process.env;
  return {
    PATH,
    HOME,
    TMPDIR,
    FORMWRIGHT_LOG_LEVEL,
    REDIS_URL: TEST_REDIS_URL,
    DATABASE_URL: TEST_DATABASE_URL,
    FORMWRIGHT_OCR_MODELS: testModelsFolder(),
    ...settings,
  };
}

/** A folder that goes when the test file ends, and a way to write files into it. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "formwright-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const write = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  return { folder, write };
}
