import { builtinForm } from "@formwright/forms/builtin";
import { expect, test } from "vitest";
import { blankDraft } from "./fold.ts";
import { gistOf, roles } from "./gist.ts";

test.each([
  ["invoice", ["supplier", "invoice_number", "issue_date", "total"]],
  ["cn-vat-invoice", ["seller_name", "invoice_number", "issue_date", "total_amount"]],
  ["cn-receipt", ["payee", "receipt_number", "date", "amount"]],
  ["receipt", ["company", null, "date", "total"]],
])("a list shows the main fields of %s", (key, expected) => {
  const form = builtinForm(key);
  const draft = blankDraft(form, "d", [1]);
  for (const value of Object.values(draft.fields)) value.value = value.key;
  expect(roles.map((role) => gistOf(form, draft)[role])).toEqual(expected);
});
