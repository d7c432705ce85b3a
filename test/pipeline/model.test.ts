import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { builtinForm } from "../../libs/forms/src/builtin.ts";
import { parseForm } from "../../libs/forms/src/definition.ts";
import { continueRun, resultOf } from "../../libs/intake/src/runs.ts";
import { untilEnded } from "../../libs/intake/src/event-log.ts";
import { openWorkbench } from "../../services/cli/src/workbench.ts";
import { honestReading } from "./honest-reading.ts";
import { fixture, tempFolder, testEnv } from "./machine.testkit.ts";
import { completion, saying, scriptedModel } from "./scripted-model.testkit.ts";
import { truthOf, valuesOf } from "./truth.testkit.ts";

const form = parseForm({
  key: "grant",
  title: "Grant",
  locale: "zh-CN",
  fields: [
    { key: "code", label: "项目编号", type: "text" },
    { key: "leader", label: "项目负责人", type: "text" },
    { key: "total", label: "总投资", type: "money", currency: "CNY" },
    {
      key: "level",
      label: "项目级别",
      type: "enum",
      options: [
        { value: "national", label: "国家级" },
        { value: "municipal", label: "市厅级" },
      ],
    },
    { key: "remark", label: "备注", type: "text", fill: "manual" },
  ],
});
const file = tempFolder().write(
  "grant.txt",
  "项目编号：KY-7\n合作联系人：周明\n上年度总投资：36万元\n本项目由林岚主持，共需投入442.4万元，已列入年度计划。\n",
);
const leader = ["leader", "林岚", "本项目由林岚主持"];

let model, bench;
beforeAll(async () => {
  model = await scriptedModel();
  bench = await openWorkbench(
    testEnv({ ...model.env, FORMWRIGHT_MODEL_WAIT_MS: "1500", FORMWRIGHT_MODEL_DEADLINE_MS: "1000" }),
  );
});
afterAll(async () => {
  await bench.close();
  await model.close();
});

async function runWith(script, options) {
  model.play(script);
  const result = await bench.run({ file, forms: [form], options });
  expect(result.status).toBe("succeeded");
  return { result, fields: result.drafts[0].fields };
}

test("the model is asked only about open fields, and a value that the text bears out is filled", async () => {
  const { result, fields } = await runWith(() => saying(leader));
  expect(fields.leader).toMatchObject({ value: "林岚", fill_state: "filled", extractor: "llm" });
  expect(fields.code).toMatchObject({ value: "KY-7", extractor: "rule" });
  expect(result.usage).toMatchObject({ model: "scripted", model_calls: 1, input_tokens: 500, output_tokens: 50 });
  const [request] = model.requests;
  expect(request.response_format.json_schema.schema.properties.values.items.properties.key.enum).toEqual([
    "leader",
    "total",
    "level",
  ]);
  expect(request.tools).toBeUndefined();
  expect(request.messages[0].content).not.toContain("林岚");
});

describe("never filled", () => {
  test.for([
    ["an invented snippet", "leader", "王强", "本项目由王强主持"],
    ["a true snippet with another value", "leader", "王强", "本项目由林岚主持"],
    ["a true snippet with another amount", "total", "900万元", "共需投入442.4万元"],
    ["part of a number", "total", "42.4万元", "42.4万元"],
    ["a number without its unit", "total", "442.4", "共需投入442.4"],
    ["a value under a near miss of the label", "total", "36万元", "总投资：36万元"],
    ["a value under another field's label", "leader", "KY-7", "项目编号：KY-7"],
    ["an option that does not exist", "level", "galactic", "已列入年度计划"],
    ["an option that the text does not name", "level", "national", "已列入年度计划"],
  ])("%s", async ([, key, value, snippet]) => {
    const { fields } = await runWith(() => saying([key, value, snippet]));
    expect(fields[key].fill_state).not.toBe("filled");
    expect(fields[key].reason).toBeTruthy();
  });

  test("a key that was not asked for", async () => {
    const { fields } = await runWith(() =>
      saying(["remark", "林岚", "林岚"], ["code", "周明", "周明"], ["submit", "yes", "林岚"], leader),
    );
    expect(fields.remark).toMatchObject({ value: null, reason: "manual" });
    expect(fields.code).toMatchObject({ value: "KY-7", fill_state: "filled" });
    expect(Object.keys(fields)).toEqual(form.fields.map(({ key }) => key));
  });

  const honest = saying(leader).body.choices[0].message.content;
  test.for([
    ["a reply cut short", completion(honest.slice(0, -2), { finish_reason: "length" })],
    ["a whole reply that the endpoint calls cut", completion(honest, { finish_reason: "content_filter" })],
    ["a reply of another shape", completion(JSON.stringify({ leader: "林岚" }))],
    ["a refusal", completion(null, { message: { refusal: "No." } })],
  ])("%s", async ([, reply]) => {
    const { fields } = await runWith(() => reply);
    expect(fields.leader).toMatchObject({ value: null, reason: "model_unavailable" });
    expect(model.requests).toHaveLength(3);
  });
});

test("a flawed reply is retried, and thinking before the JSON is passed over", async () => {
  const replies = [
    completion("{"),
    completion(`<think>{"values":[]}</think>\n${saying(leader).body.choices[0].message.content}`),
  ];
  const { result, fields } = await runWith(() => replies.shift());
  expect(fields.leader.fill_state).toBe("filled");
  expect(result.usage.model_calls).toBe(2);
});

test("a short outage is waited out", async () => {
  const { fields } = await runWith(() =>
    model.requests.length < 3 ? { status: [503, 429][model.requests.length - 1], body: {} } : saying(leader),
  );
  expect(fields.leader.fill_state).toBe("filled");
});

test.for([
  ["is down", () => ({ status: 500, body: {} })],
  ["never answers", () => new Promise(() => {})],
  ["refuses the key", () => ({ status: 401, body: {} })],
])("if the model %s, found values are kept, open ones say so, and continue asks again", async ([, script]) => {
  const { result, fields } = await runWith(script);
  expect(fields.code.fill_state).toBe("filled");
  expect(fields.leader).toMatchObject({ fill_state: "empty", reason: "model_unavailable" });

  model.play(() => saying(leader));
  const { platform, tenantId } = bench;
  await platform.store.tenant(tenantId, (scope) => continueRun(scope, platform.queues, result.id));
  await untilEnded(platform.store, tenantId, result.id);
  const [draft] = (await platform.store.tenant(tenantId, (scope) => resultOf(scope, result.id))).drafts;
  expect(draft.fields.leader.fill_state).toBe("filled");
  expect(draft.issues.map(({ key, code }) => `${key} ${code}`).toSorted()).toEqual([
    "level not_found",
    "remark manual",
    "total low_confidence",
  ]);
});

test("token_budget: a call that would pass the budget is not made", async () => {
  const { result, fields } = await runWith(() => saying(leader), { tokenBudget: 50 });
  expect(result.coverage.stop_reason).toBe("token_budget");
  expect(fields.leader.reason).toBe("not_read");
  expect(model.requests).toHaveLength(0);
});

test.for(["01-prose-docx.docx", "02-prose-digital.pdf", "12-prose-scan.pdf"])(
  "an honest reply gets every value of %s right",
  async (name) => {
    model.play(({ messages }) => completion(JSON.stringify({ values: honestReading(messages[1].content) })));
    const result = await bench.run({ file: fixture(name), forms: [builtinForm("project-application")] });
    expect(valuesOf(result.drafts[0])).toEqual(truthOf(fixture(name)));
  },
);

// Last, since what an endpoint accepts is remembered.
test("an endpoint that refuses a schema, max_tokens and a temperature is asked in its own way", async () => {
  const refuse = (message) => ({ status: 400, body: { error: { message } } });
  const script = (request) => {
    if (request.max_tokens) return refuse("Use 'max_completion_tokens' instead.");
    if (request.temperature === 0) return refuse("'temperature' does not support 0.");
    if (request.response_format.type === "json_schema") return refuse("This response_format type is unavailable.");
    return /json/i.test(request.messages[0].content) ? saying(leader) : refuse("The prompt must contain the word.");
  };
  expect((await runWith(script)).fields.leader.fill_state).toBe("filled");
  await runWith(script);
  expect(model.requests).toHaveLength(1);
});
