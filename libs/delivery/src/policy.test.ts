import { formSchema } from "@formwright/contracts/form";
import { blankReport } from "@formwright/contracts/result";
import { describe, expect, it } from "vitest";
import { failedConditions } from "./policy.ts";

const money = (key) => ({ key, label: key, type: "money" });
const form = formSchema.parse({
  key: "bill",
  title: "Bill",
  repeats: true,
  fields: [{ key: "payee", label: "Payee", type: "org", required: true }, money("total")],
  slots: [{ key: "lines", label: "Lines", kind: "rows", columns: [money("price")] }],
  rules: [{ sum: ["lines.price"], equals: "total" }],
});

const held = (value, reason = null) => ({
  value,
  reason,
  fill_state: value === null ? "empty" : reason ? "needs_review" : "filled",
});
const ANYTHING = { conditions: [], accept: [{ reason: "inferred" }, { reason: "low_confidence" }] };

function failed(
  policy,
  {
    payee = held("Quince"),
    total = held("5"),
    price = held("5"),
    table = null,
    status = "succeeded",
    coverage = {},
  } = {},
) {
  const draft = { fields: { payee, total }, slots: { lines: [{ price }] }, slot_states: { lines: { reason: table } } };
  const report = {
    coverage: { ...blankReport().coverage, pages_scanned: 2, pages_total: 2, stop_reason: "end", ...coverage },
  };
  return failedConditions({ target: "erp", ...policy }, form, draft, { status, report, listed: [] }).map(
    ({ condition }) => condition,
  );
}

describe("a policy", () => {
  it("passes a whole draft, and names the condition that another fails", () => {
    expect(failed({})).toEqual([]);
    expect(failed({}, { payee: held(null, "not_found") })).toEqual(["required_filled"]);
    expect(failed({}, { price: held("5", "low_confidence") })).toEqual(["nothing_to_review"]);
    expect(failed({ conditions: ["organisation_resolved"] })).toEqual(["organisation_resolved"]);
    expect(failed({ conditions: ["organisation_resolved"] }, { payee: { ...held("Quince"), org_id: "7" } })).toEqual(
      [],
    );
  });

  it("holds a draft in which nothing was found, or which names no organisation to resolve", () => {
    const none = held(null, "not_found");
    expect(failed(ANYTHING, { payee: none, total: none, price: held("5", "no_evidence") })).toEqual([
      "something_found",
    ]);
    expect(failed({ conditions: ["organisation_resolved"] }, { payee: none })).toEqual(["organisation_resolved"]);
  });

  it("accepts a reason only for the keys that it names", () => {
    const policy = { accept: [{ reason: "inferred", keys: ["lines.price"] }] };
    expect(failed(policy, { price: held("5", "inferred") })).toEqual([]);
    expect(failed(policy, { total: held("5", "inferred") })).toEqual(["nothing_to_review"]);
  });

  it.each([
    ["no_conflict", { total: held("5", "conflict") }],
    ["checks_pass", { price: held("5", "check_failed") }],
    ["checks_pass", { total: held("6", "inferred"), price: held("5", "low_confidence") }],
    ["tables_whole", { table: "table_cut" }],
    ["right_kind", { price: held("5", "document_kind") }],
    ["right_kind", { total: held("5", "document_kind") }],
    ["model_answered", { total: held(null, "model_unavailable") }],
    ["all_read", { status: "cancelled" }],
    ["all_read", { coverage: { stop_reason: "page_cap" } }],
    ["all_read", { coverage: { pages_unreadable: [2] } }],
    ["all_read", { coverage: { pages_scanned: 1 } }],
  ])("can never waive %s: %j", (condition, fault) => {
    expect(failed(ANYTHING, fault)).toEqual([condition]);
  });
});
