// Files that each have one trait that invites a wrong value, through the whole pipeline.
import { parse } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { casesIn } from "../../services/cli/src/eval/cases.ts";
import { judge } from "../../services/cli/src/eval/judge.ts";
import { openWorkbench } from "../../services/cli/src/workbench.ts";
import { fixture, testEnv } from "../pipeline/machine.testkit.ts";

const SUMS = ["subtotal", "tax", "total"];

/** The values that each trap is about. */
const AT_STAKE = {
  "buddhist-year": ["date"],
  "cr-lower": SUMS,
  "credit-note": ["total"],
  "credit-note-ubl": ["total"],
  "day-first-uk": ["issue_date", "due_date"],
  "dollar-read-as-s": SUMS,
  "dot-thousands": [...SUMS, "items.unit_price", "items.amount"],
  "era-year": ["date"],
  "item-name-like-a-keyword": ["total"],
  "japanese-unit-and-era": ["amount", "date"],
  "label-one-letter-off": ["contract_number"],
  "latin-as-han": ["contract_number"],
  "records-across-parts": ["invoice_number", "total"],
  "refund-receipt": ["total"],
  "rtl-name": ["customer"],
  "strikeout-annotation": ["due_date", ...SUMS],
  "struck-amount": ["amount"],
  "struck-pdf": ["po_number", "due_date", ...SUMS],
  "struck-scan": ["po_number", "due_date", ...SUMS],
  "superscript-cents": ["total"],
  "superscript-note-docx": ["amount"],
  "tip-receipt": ["total"],
  "traditional-unit-and-era": ["amount", "date"],
  "trailing-minus-spaced": SUMS,
  "unit-note-german": ["amount"],
  "unit-note-millions": ["amount"],
  "unknown-word-before-date": ["issue_date", "due_date"],
  "void-stamp": ["total"],
  watermark: ["invoice_number", ...SUMS],
};

let bench;
beforeAll(async () => (bench = await openWorkbench(testEnv())));
afterAll(() => bench.close());

const traps = new Map((await casesIn([fixture("traps")], undefined)).map((trap) => [parse(trap.file).name, trap]));

test("every trap says what it is about", () => expect([...traps.keys()].sort()).toEqual(Object.keys(AT_STAKE).sort()));

test.each(Object.entries(AT_STAKE))("%s fills nothing wrong, and has %j right", async (name, names) => {
  const trap = traps.get(name);
  const { drafts } = await bench.run({ file: trap.file, forms: [trap.form] });
  const judged = judge(trap, drafts);
  expect(drafts).toHaveLength(trap.truth.drafts.length);
  expect(judged.filter(({ silent }) => silent)).toEqual([]);
  const atStake = judged.filter((one) => names.includes(one.name));
  expect(new Set(atStake.map((one) => one.name))).toEqual(new Set(names));
  // The total of a credit note, a refund or a voided invoice is right if it is held back as that.
  expect(atStake.filter(({ flagged, reason, right }) => (flagged ? reason !== "document_kind" : !right))).toEqual([]);
});
