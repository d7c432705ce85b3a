import { expect, test, vi } from "vitest";
import { z } from "zod";
import { createRegistry } from "../registry.ts";
import { newConversation } from "./conversation.ts";
import { answer } from "./turn.ts";

const bills = [
  { file: "a.pdf", total: "0.10" },
  { file: "b.pdf", total: "0.20" },
  { file: "photo of a.jpg", total: "0.10", duplicate_of: "drf_a" },
];
const toolOf = (name, effect, found) => ({
  name,
  effect,
  topic: "drafts",
  description: name,
  input: z.object({}),
  run: vi.fn(async () => ({ title: name, ...found })),
});
const erase = toolOf("erase", "write", { rows: [] });
const registry = createRegistry([
  toolOf("bills", "read", { rows: bills }),
  toolOf("some_bills", "read", { rows: bills, next_cursor: "more" }),
  toolOf("long", "read", { rows: Array.from({ length: 40 }, (_, at) => ({ line: `${at} ${"字".repeat(150)}` })) }),
  erase,
]);

const call = (name, input = {}) => ({
  tool_calls: [{ id: "c", type: "function", function: { name, arguments: JSON.stringify(input) } }],
});
const open = call("open_topic", { topic: "drafts" });

/** The last message of the script repeats. */
async function ask(script, text = "How much?", conversation = newConversation()) {
  const requests = [];
  const send = async (request) => {
    const next = script[Math.min(requests.push(structuredClone(request)), script.length) - 1];
    return { choice: { finish_reason: "stop", message: typeof next === "string" ? { content: next } : next } };
  };
  return { ...(await answer({ registry, client: null, send }, conversation, text)), requests };
}

test("the registry refuses a tool that declares no effect", () => {
  expect(() => createRegistry([toolOf("vague", undefined, {})])).toThrow("vague must declare its effect");
});

test("read tools are offered once their topic is open, and others never", async () => {
  const { requests } = await ask([open, "Nothing."]);
  expect(requests.map(({ tools }) => tools.map((tool) => tool.function.name))).toEqual([
    ["open_topic", "read_result"],
    ["open_topic", "read_result", "bills", "some_bills", "long"],
  ]);
});

test("a closed topic, a write tool and an invented name draw on one budget", async () => {
  const { status, steps } = await ask([call("bills"), open, call("erase"), call("pay_now"), call("bills")]);
  expect(status).toBe("failed");
  expect(steps.map(({ tool, ok }) => `${tool} ${ok}`)).toEqual([
    "bills false",
    "open_topic true",
    "erase false",
    "unknown false",
  ]);
  expect(erase.run).not.toHaveBeenCalled();
});

test("code works out a sum as decimals, less duplicates, and shows its rows", async () => {
  const { parts, partial } = await ask([open, call("bills"), "{{r1.sum.total}}, first {{r1[1].file}}"]);
  expect(parts).toMatchObject([
    { type: "figure", text: "0.30" },
    { type: "text" },
    { type: "figure", text: "a.pdf" },
    { type: "table", rows: { length: 3 } },
  ]);
  expect(partial).toBe(false);
});

test("an answer from part of a list says so", async () => {
  expect((await ask([open, call("some_bills"), "They never billed us."])).partial).toBe(true);
});

test.for(["It is 9,000.00 in all.", "共计九千元。", "| file | total |\n| a | nine |\n", "It is {{r7.count}}."])(
  "a typed figure is sent back once, then withheld: %s",
  async (said) => {
    const { parts, requests } = await ask([said]);
    expect(requests).toHaveLength(2);
    expect(parts).toContainEqual({ type: "unchecked" });
    expect(JSON.stringify(parts)).not.toMatch(/9|九|nine/);
  },
);

test("a figure from the question may be said back", async () => {
  expect((await ask(["Nothing in 2026. Let me know if you need more."], "Any in 2026?")).parts).toHaveLength(1);
});

test.for(["Let me search for that supplier.", "好的，我将查询该供应商的记录。"])(
  "an announcement is continued twice, then unfinished: %s",
  async (said) => {
    expect(await ask([said])).toMatchObject({ status: "unfinished", requests: { length: 3 } });
  },
);

test("compaction keeps requests word for word and results readable by id", async () => {
  const conversation = newConversation();
  await ask([open, call("bills"), "See {{r1}}"], "First, «exactly» this?", conversation);
  const { requests, parts } = await ask(
    [call("long"), call("long"), call("read_result", { id: "r1" }), "{{r1.count}}"],
    "And then this!",
    conversation,
  );
  const [, summary, request, , reread] = requests.at(-1).messages;
  expect(JSON.parse(summary.content.split("\n")[1])).toMatchObject({
    done: [{ request: "First, «exactly» this?" }],
    verified: [{ id: "r1" }, { id: "r2" }, { id: "r3" }],
    open: [],
    next: expect.any(String),
  });
  expect(request.content).toBe("And then this!");
  expect(reread.content).toContain("a.pdf");
  expect(parts).toEqual([{ type: "figure", text: "3" }]);
});
