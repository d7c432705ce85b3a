import { parseForm } from "@formwright/forms/definition";
import { emptyValue } from "@formwright/forms/result-values";
import { expect, test } from "vitest";
import { decide } from "./decide.ts";
import { initialState } from "./state.ts";

const form = parseForm({
  key: "f",
  title: "F",
  fields: [{ key: "name", label: "Name", type: "text" }],
  slots: [{ key: "team", label: "Team", kind: "rows", columns: [{ key: "name", label: "Name", type: "text" }] }],
});
const [field] = form.fields;
const name = { ...emptyValue(field, null), value: "A", fill_state: "filled" };

/**
 * Plays a scan with a letter for each page: N has the name, T a table that runs to its foot, t the end of one,
 * _ is blank, ? unreadable and . other text. `interrupt` may answer a job with news of its own.
 * A run that stops short is continued, for `goes` in all.
 */
function play(scan, interrupt = (_job) => null, pageCap = 200, goes = 1) {
  const at = (page) => scan[page - 1];
  const recordOf = (pages) => {
    const table = pages.filter((page) => "Tt".includes(at(page)));
    const end = at(table.at(-1)) === "T" ? { state: "at_foot", page: table.at(-1), ruled: true } : { state: "ended" };
    const fields = { name: pages.some((page) => at(page) === "N") ? name : emptyValue(field, "not_found") };
    return {
      form: "f",
      pages,
      fields,
      slots: { team: table.map(() => ({ name })) },
      tables: table.length > 0 ? { team: end } : {},
    };
  };
  const stages = {
    render: ({ pages }) => ({ pageCount: scan.length, scans: pages }),
    read: () => ({ engine: "test", cached: false }),
    layOut: ({ pages }) =>
      pages.map((page) => ({ page, state: { _: "blank", "?": "unreadable" }[at(page)] ?? "read" })),
    probe: ({ pages }) => pages.map((page) => ({ page, opensWithTable: "Tt?".includes(at(page)) })),
    match: () => ({ model: null }),
    verify: ({ pages }) => ({ records: [recordOf(pages)], reread: [] }),
  };
  const options = { asOf: "2026-01-01", pageCap, tokenBudget: 1000 };
  let turn = { id: "run_1", forms: [form], options, status: "queued", state: initialState(options), drafts: [] };
  const events = [];
  for (let go = 0; go < goes && turn.state.stopReason !== "end"; go++) {
    for (let news = [{ step: "start" }]; news.length > 0;) {
      turn = decide(turn, news);
      events.push(...turn.events);
      news = turn.jobs.map((job) => interrupt(job) ?? { ...job, output: stages[job.step](job.input) });
    }
  }
  return { ...events.at(-1).data, ...turn.drafts[0], ocr: turn.state.usage.ocr_pages, events };
}

test("a table at the foot that does not go on overleaf costs no more OCR", () => {
  expect(play("NT....")).toMatchObject({
    stop_reason: "complete",
    ocr: 2,
    slot_states: { team: { fill_state: "filled" } },
  });
});

test("a table that goes on is followed exactly as far as it goes", () => {
  const run = play("NTTTt.....");
  expect(run).toMatchObject({ stop_reason: "complete", ocr: 5 });
  expect(run.slots.team).toHaveLength(4);
});

test("a long table that is continued to its end is weighed, and told, in proportion to its length", () => {
  const PAGES = 1000;
  let weighed = 0;
  const tally = ({ step, input }) => void (weighed += step === "verify" ? input.pages.length : 0);
  const run = play(`N${"T".repeat(PAGES - 2)}t`, tally, 10, Infinity);
  expect(run).toMatchObject({ stop_reason: "end", slot_states: { team: { fill_state: "filled" } }, issues: [] });
  const told = run.events.filter(({ data }) => data.key === "team").flatMap(({ data }) => data.value ?? data.row ?? []);
  expect(weighed).toBeLessThan(3 * PAGES);
  expect(told.length).toBeLessThan(2.1 * PAGES);
  expect(run.events.findLast(({ type }) => type === "patch").data.value).toHaveLength(PAGES - 1);
});

test("a table that is still cut after a continue says so once, and has the new rows", () => {
  const run = play("NTTTTTTTTt", undefined, 2, 2);
  expect(run).toMatchObject({ slot_states: { team: { reason: "table_cut" } }, issues: [{ code: "table_cut" }] });
  expect(run.slots.team).toHaveLength(3);
});

test("a table that runs into an unreadable page is marked as cut", () => {
  expect(play("NT?.").slot_states.team).toMatchObject({ fill_state: "needs_review", reason: "table_cut" });
});

test("blank pages do not count towards saturation", () => {
  expect(play("N.________t...")).toMatchObject({ stop_reason: "complete", pages_scanned: 12 });
  expect(play("N.........t...")).toMatchObject({ stop_reason: "saturated", pages_scanned: 6 });
});

test("a field that may be on an unreadable page is not called not found", () => {
  expect(play("t?").fields.name.reason).toBe("unreadable");
});

test.for([
  ["cancelled", { step: "cancel" }],
  ["failed", { step: "fail", failure: { code: "worker_crashed" } }],
])("a %s run keeps what it found and ends with coverage", ([status, news]) => {
  const run = play("N.t.", (job) => (job.step === "render" && job.input.pages.includes(3) ? news : null));
  expect(run).toMatchObject({
    status,
    pages_scanned: 2,
    early_stopped: true,
    stop_reason: null,
    fields: { name: { value: "A" } },
  });
  expect(run.slot_states.team.reason).toBe("not_read");
});
