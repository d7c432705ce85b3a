import { formSchema } from "@formwright/contracts/form";
import { expect, test } from "vitest";
import { marksOf } from "./marks.ts";

const values = {
  payee: ["org", "Ａcme, Ltd."],
  number: ["text", "B-01"],
  day: ["date", "2026-11-03"],
  sum: ["money", "1.50"],
};
const each = (make) => Object.entries(values).map(([key, [type, value]]) => make({ key, label: key, type }, value));

test("marks never change, since stored deliveries are found by them", () => {
  const form = formSchema.parse({
    key: "f",
    title: "F",
    identity: ["payee", "number"],
    fields: each((field) => field),
  });
  const fields = Object.fromEntries(each(({ key }, value) => [key, { value, fill_state: "filled" }]));
  const circumstances = {
    tenantId: "t",
    targetKey: "erp",
    content: "c",
    position: 0,
    entries: new Map(),
    otherIdentities: [],
  };
  const { spellings: _, respelt: _respelt, ...stored } = marksOf(form, { fields, slots: {} }, circumstances);
  expect(stored).toMatchInlineSnapshot(`
    {
      "aliases": [
        "5f9c2cd5d349c55846c418dd0b673eb0",
      ],
      "formerly": [],
      "gist": "08b05a0a2f6aa12ae3a34eda577a2dd9",
      "identity": "177bbcc7fd7d28e54e1c590a2ccd6e81",
      "identitySure": true,
      "likenesses": [
        "337825c5e06591c24cd81a60d7a6d0de",
      ],
      "origin": "c01b12e543d2733c0cf686027ba94c4e-0",
      "rest": "73f2abe41c33aa54b60aa49ae1ef2b31",
      "values": "d3ea16976e493080605e994fdc64524d",
    }
  `);
});
