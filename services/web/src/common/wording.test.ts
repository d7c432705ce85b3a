import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { AUDIT_ACTIONS } from "../admin/audit-actions.ts";
import { OWN_WORDS } from "./faults.ts";
import { CHINESE } from "./faults.zh-CN.ts";

const root = join(import.meta.dirname, "../../../..");
const sources = globSync(["services/{api,deliver}/src/**/*.ts", "libs/{delivery,drafts,egress,intake}/src/**/*.ts"], {
  cwd: root,
})
  .filter((path) => !path.includes(".test"))
  .map((path) => readFileSync(join(root, path), "utf8"))
  .join("\n");
const namesIn = (pattern) => [...new Set(Array.from(sources.matchAll(pattern), ([, name]) => name))];

test("every fault that the API or a delivery can name has its Chinese", () => {
  const codes = namesIn(/new (?:CodedError\(|Conflict\(|Problem\(\s*\d+,)\s*"([a-z_]+)"/g);
  expect(codes).toContain("stale_draft");
  expect(codes.filter((code) => !(code in CHINESE) && !(code in OWN_WORDS))).toEqual([]);
});

test("every action of the audit log has a name", () => {
  const actions = namesIn(/\b(?:audit|noteView)\([^"`;]+"([a-z]+\.[a-z_]+)"/g);
  expect(actions).toContain("key.revoked");
  expect(actions.filter((action) => !(action in AUDIT_ACTIONS))).toEqual([]);
});
