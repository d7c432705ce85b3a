import { expect, test } from "vitest";
import { builtinForm, builtinKeys } from "./builtin.ts";
import { parseForm } from "./definition.ts";

const yaml = `key: order
title: 订单
fields:
  - { key: total, label: 合计, type: money, required: true, aliases: [总计] }
`;
const withFields = (fields, rest = "") => `key: a\ntitle: A\nfields: [${fields}]\n${rest}`;
const [text, amount] = ["{ key: x, label: X, type: text }", "{ key: n, label: N, type: money }"];

test.each([
  ["a byte-order mark and Windows line ends", Buffer.from(`\ufeff${yaml.replaceAll("\n", "\r\n")}`)],
  ["JSON indented with tabs", JSON.stringify(parseForm(yaml), null, "\t")],
  ["an object", parseForm(yaml)],
  ["yes for true, and one alias with no list", yaml.replace("true", "yes").replace("[总计]", "总计")],
  ["a type in capitals", yaml.replace("money", "Money")],
  ["a key with no value", `${yaml}slots:\nrules:\n`],
])("%s makes no difference", (_name, source) => expect(parseForm(source)).toEqual(parseForm(yaml)));

test("numbers and words that YAML would convert stay as typed", () => {
  const form = parseForm(withFields("{ key: 1, label: No, type: enum, options: [01, 1.0, { value: true }] }"));
  expect(form.fields[0]).toMatchObject({
    key: "1",
    label: "No",
    options: [{ value: "01" }, { value: "1.0" }, { value: "true" }],
  });
});

test("min_score is a number, on the form and on a field", () => {
  const form = parseForm(withFields("{ key: x, label: X, type: text, min_score: 1 }", "min_score: .95"));
  expect([form.min_score, form.fields[0].min_score]).toEqual([0.95, 1]);
  expect(parseForm(form)).toEqual(form);
});

test.each([
  ["", "must be a mapping"],
  ["key: a\nkey: b", "unique"],
  ["key: a\n\ttitle: b", "line 2"],
  [Buffer.from([0x6b, 0x3a, 0xb6, 0xa9]), "UTF-8"],
  [withFields("{ key: x, label: X, type: txet }"), 'fields.x.type: "txet" is not one of text,'],
  [withFields("{ key: x, type: text }"), "fields.x.label: it is missing"],
  [withFields("{ key: x, label: X, type: text, alias: [Y] }"), 'fields.x: unknown key "alias"'],
  [withFields("{ key: constructor, label: X, type: text }"), "fields.constructor"],
  [withFields(`${text}, ${text}`), "fields.x: duplicate key"],
  [withFields("{ key: x, label: X, type: text, aliases: [总计，合计] }"), "full-width comma"],
  ["key: a\ntitle：A\nfields: []", "full-width colon"],
  [withFields('{ key: x, label: "X\\0", type: text }'), "label: the text holds a control character"],
  [withFields(""), "at least one field"],
  [withFields("{ key: x, label: X, type: enum }"), "fields.x: an enum needs options"],
  [withFields("{ key: x, label: X, type: enum, options: [a, { value: b, aliases: [A] }] }"), "more than one option"],
  [withFields("{ key: x, label: X, type: text, pattern: '(' }"), "fields.x: pattern cannot be used"],
  [withFields("{ key: x, label: X, type: text, pattern: '(?=a)a' }"), "look-around"],
  [withFields("{ key: x, label: X, type: text, pattern: '(a{900}){900}' }"), "fields.x: pattern cannot be used"],
  [withFields("{ key: x, label: X, type: money, currency: yuan }"), "ISO 4217"],
  [
    withFields("{ key: x, label: X, type: text, derive: { period: [a, b], before: a, during: b, after: c } }"),
    'names "a"',
  ],
  [withFields(text, "identity: [y]"), 'identity: "y" is no field'],
  [withFields(text, "min_score: 95"), "min_score: use a number from 0 to 1"],
  [withFields("{ key: x, label: X, type: text, min_score: high }"), "fields.x.min_score: use a number from 0 to 1"],
  [withFields(text, "locale: Chinese!"), "locale"],
  [withFields(amount, "rules: [{ sum: [items.amount], equals: n }]"), 'rules[0]: "items.amount" is no field'],
  [withFields(`${text}, ${amount}`, "rules: [{ sum: [x], equals: n }]"), '"x" is not a number'],
  [withFields(amount, "rules: [{ sum: [n] }]"), "rules[0]"],
  [
    `a: &a [x, x, x, x, x, x, x, x]\nb: &b [${"*a,".repeat(20)}]\nc: &c [${"*b,".repeat(20)}]\nd: [${"*c,".repeat(20)}]`,
    "alias",
  ],
])("%j is refused with %s", (source, cause) => {
  expect(() => parseForm(source)).toThrow(
    expect.objectContaining({ code: "invalid_form", message: expect.stringContaining(cause) }),
  );
});

test("each built-in form is valid and named after its file", () => {
  expect(builtinKeys).toContain("project-application");
  expect(builtinKeys.map((key) => builtinForm(key).key)).toEqual(builtinKeys);
  expect(builtinForm("../package")).toBeUndefined();
});
