// Version 0.1.0 stored values with no score, and with a sentence in place of a coded doubt.
import { flawOf } from "@formwright/contracts/doubts";
import type { Value } from "@formwright/contracts/draft";

/** How that version told a value that a rule holds back from one that fails a check of its own. */
const RULE_FAILS = "A rule fails: ";

const isValue = (node: Partial<Value>): boolean =>
  typeof node.fill_state === "string" && "extractor" in node && "source" in node;

function upgradeValue(value: Partial<Value>): void {
  value.score ??= null;
  if (!value.doubt && value.reason === "check_failed" && value.detail?.startsWith(RULE_FAILS))
    value.doubt = flawOf("rule_fails", { cause: value.detail.slice(RULE_FAILS.length) }).doubt;
}

/** Brings up to date, in place, every value in what was just read from the store: drafts, events or a reply. */
export function upgraded<Stored>(stored: Stored): Stored {
  if (typeof stored !== "object" || stored === null) return stored;
  if (isValue(stored)) upgradeValue(stored);
  else Object.values(stored).forEach(upgraded);
  return stored;
}
