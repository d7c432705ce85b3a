// A case is a document with NAME.truth.json beside it.
import { existsSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { CodedError, messageOf } from "@formwright/contracts/failure";
import type { Form } from "@formwright/contracts/form";
import { parseForm } from "@formwright/forms/definition";
import { fieldsByName } from "@formwright/forms/operands";
import { z } from "zod";
import { documentsNamed, formNamed, parseFile } from "../inputs.ts";
import { type Truth, truthSchema } from "./truth.ts";

const BUILTIN = "builtin:";

export interface Case {
  file: string;
  form: Form;
  truth: Truth;
}

function parseTruth(bytes: Buffer): Truth {
  try {
    return truthSchema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch (error) {
    throw new CodedError("invalid_truth", error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error));
  }
}

async function formOfCase(path: string, { form }: Truth): Promise<Form> {
  if (form === undefined)
    throw new CodedError("invalid_truth", `${path}: It names no form. Add "form", or pass --form.`);
  if (typeof form !== "string") return parseForm(form);
  if (form.startsWith(BUILTIN)) return formNamed(form.slice(BUILTIN.length));
  const beside = join(dirname(path), form);
  return formNamed(existsSync(beside) ? beside : form);
}

function unknownKey(form: Form, truth: Truth): string | undefined {
  const [known, slotKeys] = [fieldsByName(form), new Set(form.slots.map(({ key }) => key))];
  const names = truth.drafts.flatMap(({ fields, slots, flag }) => [
    ...Object.keys(fields),
    ...[...flag, ...Object.keys(slots)].filter((name) => !slotKeys.has(name)),
    ...Object.entries(slots).flatMap(([slot, rows]) =>
      rows.flatMap((row) => Object.keys(row).map((column) => `${slot}.${column}`)),
    ),
  ]);
  return names.find((name) => !known.has(name));
}

/** `form` stands in for the one that each case names. */
export async function casesIn(paths: string[], form: Form | undefined): Promise<Case[]> {
  const cases: Case[] = [];
  for (const file of await documentsNamed(paths)) {
    const path = join(dirname(file), `${parse(file).name}.truth.json`);
    if (!existsSync(path)) continue;
    const truth = await parseFile(path, parseTruth);
    const used = form ?? (await formOfCase(path, truth));
    const unknown = unknownKey(used, truth);
    if (unknown) throw new CodedError("invalid_truth", `${path}: The form "${used.key}" has no field "${unknown}".`);
    cases.push({ file, truth, form: used });
  }
  if (cases.length === 0) throw new CodedError("no_cases", "No document has a NAME.truth.json beside it.");
  return cases;
}
