// Enums and booleans: an option's name, or a ticked box beside it.
import type { Scalar } from "@formwright/contracts/draft";
import type { Field } from "@formwright/contracts/form";
import { notationFor } from "@formwright/language/patterns";
import { anyOf, bare, foldInPlace, squeeze } from "../fold.ts";
import { choicesIn, hasMarks, markedLines } from "./ticks.ts";
import { blankOut, type Derivation, flawed, type Stretch, stretchesOf, type ValueType } from "./type.ts";

const [YES, NO] = [notationFor("yes"), notationFor("no")];

function namesOf(field: Field): [name: string, value: Scalar][] {
  if (field.type === "boolean") return [...YES, ...NO].map((name) => [name, YES.includes(name)]);
  return (field.options ?? []).flatMap(({ value, label = value, aliases = [] }) =>
    [label, value, ...aliases].map((name): [string, Scalar] => [foldInPlace(name), value]),
  );
}

/** Signs count, so that A+ is not A-; stops and brackets around a name do not. */
const keyOf = (name: string): string =>
  squeeze(name)
    .toLowerCase()
    .replace(/^[("“_:]+|(?<![)"”_.。,;])[)"”_.。,;]+$/g, "");

interface Options {
  values: Map<string, Scalar>;
  mention: RegExp;
  /** OCR reads an empty box as the character 口. */
  misreadBox: RegExp;
}

const compiled = new WeakMap<Field, Options>();

function optionsOf(field: Field): Options {
  if (!compiled.has(field)) {
    const names = namesOf(field);
    const any = anyOf(names.map(([name]) => name));
    const letter = String.raw`[a-zà-öø-ž\d]`;
    compiled.set(field, {
      values: new Map(names.toReversed().map(([name, value]) => [keyOf(name), value])),
      mention: new RegExp(`(?<!${letter}(?=${letter}))(?:${any})(?!(?<=${letter})${letter})`, "gi"),
      misreadBox: new RegExp(`口(?= ?(?:${any}))|(?<=(?:${any}) ?)口(?!\\p{L})`, "giu"),
    });
  }
  return compiled.get(field)!;
}

const optionNamed = (field: Field, name: string): Scalar | undefined => optionsOf(field).values.get(keyOf(name));
const mentions = (field: Field, text: string): Stretch[] => stretchesOf(text, optionsOf(field).mention);
const withBoxes = (field: Field, text: string): string => text.replace(optionsOf(field).misreadBox, "□");

const NO_OPTION = flawed(null, "no_option");

function fromBoxes(field: Field, text: string): Derivation {
  const choices = choicesIn(text, (label) => optionNamed(field, label) !== undefined);
  if (!choices) {
    // Boxes mostly stand before their labels, so that is the likelier reading.
    const likelier = choicesIn(text, () => false)!.find((choice) => choice.ticked);
    const value = likelier ? fromName(field, likelier.label).value : null;
    return flawed(value, "tick_between_options");
  }
  const ticked = choices.filter((choice) => choice.ticked);
  const [only] = choices;
  if (field.type === "boolean" && choices.length === 1 && optionNamed(field, only!.label) === undefined) {
    return { value: only!.ticked };
  }
  if (ticked.length === 0) {
    const hasLostBox = mentions(field, text).length > choices.length;
    return hasLostBox ? flawed(null, "box_unread") : flawed(null, "none_ticked");
  }
  const chosen = fromName(field, ticked[0]!.label);
  return ticked.length > 1 ? flawed(chosen.value, "several_ticked") : chosen;
}

function fromName(field: Field, text: string): Derivation {
  const exact = optionNamed(field, text);
  if (exact !== undefined) return { value: exact };
  const found = mentions(field, text);
  const values = new Set(found.map(({ start, end }) => optionNamed(field, text.slice(start, end))!));
  const [value] = values;
  if (value === undefined) return NO_OPTION;
  if (values.size > 1) return flawed(null, "several_options");
  // 是/Yes names one option twice.
  const named = found.map(({ start, end }) => text.slice(start, end)).join("");
  return bare(named) === bare(text) ? { value } : flawed(value, "option_qualified");
}

export const choices: ValueType = {
  find(field, text) {
    const boxed = withBoxes(field, text);
    const rows = markedLines(boxed);
    return [...rows, ...mentions(field, blankOut(text, rows))].sort((a, b) => a.start - b.start);
  },
  derive(field, printed) {
    const text = withBoxes(field, foldInPlace(printed));
    return hasMarks(text) && optionNamed(field, text) === undefined ? fromBoxes(field, text) : fromName(field, text);
  },
};
