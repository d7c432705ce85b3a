import { expect, test } from "vitest";
import { termsOf } from "./search-terms.ts";

const STORED = "acmetools\ninv-0042\n2026-03-24\n2026-04-03\n3588.75\n4424000.00\n120\n450";
const finds = (query) => termsOf(query).every((spellings) => spellings.some((text) => STORED.includes(text)));

test.each([
  "3,588.75",
  "$3,588.75",
  "3.588,75 €",
  "3 588,75",
  "3,588",
  "442.4万元",
  "March 24, 2026",
  "2026年3月24日",
  "03/04/2026",
  "March 2026",
  "Acme 24 March 2026 $3,588.75",
  "INV-0042",
  "120 450",
  "",
])("%j finds the draft", (query) => expect(finds(query)).toBe(true));

test.each(["3,588.76", "March 25, 2026", "May 2026", "INV-42", "0120", "Birch 3,588.75"])("%j does not", (query) =>
  expect(finds(query)).toBe(false),
);
