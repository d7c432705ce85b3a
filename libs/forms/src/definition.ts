import { CodedError, messageOf } from "@formwright/contracts/failure";
import { type Form, formSchema } from "@formwright/contracts/form";
import { isSeq, parseDocument, visit } from "yaml";
import type { z } from "zod";
import { faultsOf } from "./definition-checks.ts";

const MAX_DEFINITION_LENGTH = 2 ** 20;
const MAX_FAULTS_SHOWN = 5;

function invalid(faults: string[]): CodedError {
  const more = faults.length > MAX_FAULTS_SHOWN ? `; and ${faults.length - MAX_FAULTS_SHOWN} more` : "";
  return new CodedError(
    "invalid_form",
    `The form definition is faulty. ${faults.slice(0, MAX_FAULTS_SHOWN).join("; ")}${more}.`,
  );
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw invalid(["It is not UTF-8 text; save it as UTF-8"]);
  }
}

/** JSON is YAML too, so one parser reads both. Numbers stay as typed: an option 01 is not the option 1. */
function parseText(text: string): unknown {
  if (text.length > MAX_DEFINITION_LENGTH) throw invalid(["It is larger than 1 MB"]);
  const document = parseDocument(text.replace(/\r\n?/g, "\n"), { merge: true });
  const [error] = document.errors;
  if (error) {
    const line = text.split(/\r\n?|\n/)[(error.linePos?.[0].line ?? 0) - 1] ?? "";
    const hint = /[：，\u00a0\u3000]/.test(line)
      ? " (the line has a full-width colon or comma, or a no-break space)"
      : "";
    throw invalid([`It is not valid YAML or JSON: ${error.message.split("\n")[0]!.replace(/:$/, "")}${hint}`]);
  }
  visit(document, {
    Scalar(_key, node, path) {
      if (typeof node.value === "number") node.value = node.source;
      const list = path.at(-1);
      // Typed with a Chinese input method, two names would pass for one that never matches.
      if (isSeq(list) && list.flow && node.type === "PLAIN" && node.source?.includes("，")) {
        throw invalid([`[${node.source}] has a full-width comma; part names with ",", or quote a name that holds one`]);
      }
    },
  });
  try {
    return document.toJS();
  } catch (cause) {
    throw invalid([messageOf(cause)]);
  }
}

const FLAGS = new Set(["required", "signed", "repeats"]);
const LISTS = new Set(["aliases", "within", "labels", "identity", "sum", "product", "minus", "optional"]);
const KEYWORDS = new Set(["type", "kind", "read", "take", "hint", "fill", "means"]);
const MAX_DEPTH = 10;

/** Takes the spellings whose meaning is plain: `required: yes`, one alias with no list, a key with no value. */
function normalise(node: unknown, key: string, depth: number): unknown {
  if (depth > MAX_DEPTH) return node;
  if (Array.isArray(node)) {
    const items: unknown[] = key === "options" ? node.map((item) => (isObject(item) ? item : { value: item })) : node;
    return items.map((item) => normalise(item, "", depth + 1));
  }
  if (isObject(node)) {
    const entries = Object.entries(node).filter(([name, value]) => value !== null && name !== "$schema");
    return Object.fromEntries(entries.map(([name, value]) => [name, normalise(value, name, depth + 1)]));
  }
  if (typeof node !== "string" && typeof node !== "number" && typeof node !== "boolean") return node;
  const text = key === "pattern" ? String(node) : String(node).trim();
  if (FLAGS.has(key)) return /^(true|yes|on)$/i.test(text) ? true : /^(false|no|off)$/i.test(text) ? false : node;
  if (/[^\P{Cc}\n\t]|\p{Cs}/u.test(text)) throw invalid([`${key || "A list"}: the text holds a control character`]);
  if (KEYWORDS.has(key)) return text.normalize("NFKC").toLowerCase();
  if (key === "min_score") return text === "" ? text : Number(text);
  if (key === "locale") return text.replaceAll("_", "-");
  if (key === "currency") return text.toUpperCase().replace("RMB", "CNY");
  return LISTS.has(key) ? [text] : text;
}

const isObject = (node: unknown): node is Record<string, unknown> => typeof node === "object" && node !== null;

/** Names a place by keys, as in fields.total.type, since nobody counts fields. */
function describe(issue: z.core.$ZodIssue, root: unknown): string {
  let [node, place] = [root, ""];
  for (const step of issue.path) {
    node = isObject(node) ? node[String(step)] : undefined;
    const name = typeof step === "number" ? isObject(node) && node.key : step;
    place += typeof name === "string" && name ? `.${name}` : `[${String(step)}]`;
  }
  let cause = issue.message;
  if (node === undefined) cause = "it is missing";
  else if (issue.code === "invalid_union")
    cause =
      "a rule is {sum, equals} or {product, equals}, each with minus and optional if need be; {order}; or {balance, opening, amount or credit and debit, closing}";
  else if (issue.code === "unrecognized_keys") cause = `unknown key ${issue.keys.map((key) => `"${key}"`).join(", ")}`;
  else if (issue.code === "invalid_value") cause = `${JSON.stringify(node)} is not one of ${issue.values.join(", ")}`;
  return `${place.slice(1) || "top level"}: ${cause}`;
}

/** Reads a definition from YAML, JSON or an object. Throws `invalid_form`, naming each fault's key and cause. */
export function parseForm(source: Uint8Array | string | object): Form {
  const text = source instanceof Uint8Array ? decode(source) : source;
  const tree = typeof text === "string" ? parseText(text) : text;
  if (!isObject(tree) || Array.isArray(tree)) throw invalid(["It must be a mapping with key, title and fields"]);
  const definition = { fields: [], ...(normalise(tree, "", 0) as object) };
  const parsed = formSchema.safeParse(definition);
  if (!parsed.success) throw invalid(parsed.error.issues.map((issue) => describe(issue, definition)));
  const faults = [...faultsOf(parsed.data)];
  if (faults.length > 0) throw invalid(faults);
  return parsed.data;
}
