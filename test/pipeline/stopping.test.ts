import { afterAll, beforeAll, expect, test } from "vitest";
import { builtinForm } from "../../libs/forms/src/builtin.ts";
import { parseForm } from "../../libs/forms/src/definition.ts";
import { openWorkbench } from "../../services/cli/src/workbench.ts";
import { fixture, root, tempFolder, testEnv } from "./machine.testkit.ts";
import { truthOf, valuesOf } from "./truth.testkit.ts";

const { write } = tempFolder();
const formWith = (more = {}, budget = {}) =>
  parseForm({
    key: "plan",
    title: "Plan",
    min_score: 0.8,
    fields: [
      { key: "name", label: "Project name", type: "text" },
      { key: "budget", label: "Budget", type: "money", ...budget },
    ],
    ...more,
  });
const NAME = "Project name: Harbour lights";
const BUDGET = "Budget: 1,200.50";
const annexes = (count) =>
  Array.from({ length: count }, (_, at) => `Annex ${at + 1}\nEquipment is inspected twice a year.`);

let bench;
beforeAll(async () => (bench = await openWorkbench(testEnv())));
afterAll(() => bench.close());

async function run(pages, form = formWith(), options = {}) {
  const events = [];
  const result = await bench.run({
    file: write("plan.txt", pages.join("\f")),
    forms: [form],
    options,
    onEvent: (event) => events.push(event),
  });
  return { ...result, ...result.drafts[0], events };
}

test("complete: nothing is open", async () => {
  const { coverage, events } = await run([NAME, BUDGET, ...annexes(8)]);
  expect(coverage).toMatchObject({ stop_reason: "complete", pages_scanned: 2, pages_total: 10, early_stopped: true });
  expect(events.map(({ seq }) => seq)).toEqual(events.map((_, at) => at + 1));
  expect(events.at(-1)).toMatchObject({ type: "coverage", data: coverage });
});

test("saturated: two rounds add nothing, and what is open may be on the unread pages", async () => {
  const { coverage, fields, issues } = await run([NAME, ...annexes(8), BUDGET]);
  expect(coverage).toMatchObject({ stop_reason: "saturated", pages_scanned: 6, early_stopped: true });
  expect(fields.budget).toMatchObject({ fill_state: "empty", reason: "not_read" });
  expect(issues).toMatchObject([{ key: "budget", code: "not_read" }]);
});

test("rounds before the first find do not count towards saturation", async () => {
  const { coverage } = await run([...annexes(8), `${NAME}\n${BUDGET}`, ...annexes(3)]);
  expect(coverage).toMatchObject({ stop_reason: "complete", pages_scanned: 10 });
});

test("a required field behind the annexes is found by the skim, without reading them", async () => {
  const { coverage, fields } = await run(
    [NAME, ...annexes(14), BUDGET, ...annexes(2)],
    formWith({}, { required: true }),
  );
  expect(fields.budget).toMatchObject({ value: "1200.50", fill_state: "filled" });
  expect(coverage).toMatchObject({ stop_reason: "complete", pages_read: [1, 2, 3, 4, 5, 6, 16] });
});

test("end: only then is a field not found", async () => {
  const { coverage, fields } = await run([NAME, ...annexes(2)]);
  expect(coverage).toMatchObject({ stop_reason: "end", pages_scanned: 3, early_stopped: false });
  expect(fields.budget.reason).toBe("not_found");
});

test("page_cap: the safety valve", async () => {
  const { coverage, fields } = await run(annexes(9), formWith(), { pageCap: 5 });
  expect(coverage).toMatchObject({ stop_reason: "page_cap", pages_scanned: 5, pages_total: 9 });
  expect(fields.name.reason).toBe("not_read");
});

test("a form that reads all meets a later page that contradicts an earlier one", async () => {
  const { coverage, fields } = await run([NAME, BUDGET, ...annexes(8), "Budget: 900.00"], formWith({ read: "all" }));
  expect(coverage).toMatchObject({ stop_reason: "end", pages_scanned: 11 });
  expect(fields.budget).toMatchObject({ fill_state: "needs_review", reason: "conflict" });
});

const application = builtinForm("project-application");

test.for(["01-lines-docx.docx", "08-grid-digital.pdf"])("%s comes out whole, with no OCR", async (name) => {
  const result = await bench.run({ file: fixture(name), forms: [application] });
  expect(valuesOf(result.drafts[0])).toEqual(truthOf(fixture(name)));
  expect(result.usage).toMatchObject({ ocr_pages: 0, ocr_engine: null });
});

test("a table cut by the cap is marked as such", async () => {
  const { drafts } = await bench.run({
    file: fixture("08-grid-digital.pdf"),
    forms: [application],
    options: { pageCap: 2 },
  });
  expect(drafts[0].slot_states.team).toMatchObject({ fill_state: "needs_review", reason: "table_cut" });
});

test("a scan is read with boxes for its sources, and its OCR is not paid for twice", async () => {
  const file = `${root}samples/project-application.pdf`;
  const first = await bench.run({ file, forms: [application] });
  expect(valuesOf(first.drafts[0])).toEqual(truthOf(file));
  expect(first.drafts[0].fields.total_investment.source.boxes.length).toBeGreaterThan(0);
  const second = await bench.run({ file, forms: [application] });
  expect([first.usage.ocr_pages, second.usage.ocr_pages]).toEqual([2, 0]);
  expect(second.drafts[0].fields).toEqual(first.drafts[0].fields);
});
