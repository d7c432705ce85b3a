import { formSchema } from "@formwright/contracts/form";
import { fieldsByName } from "@formwright/forms/operands";
import { deriveValue } from "@formwright/forms/values";
import { sketch } from "../../table-detect/src/sketch.testkit.ts";
import { matchDocument } from "./match-document.ts";

/** A form from `{ key: "type label|alias" }`; a field may also be given as `["type label", { more }]`. */
export function formOf(fields, rest = {}) {
  return formSchema.parse({ key: "form", title: "Form", ...rest, fields: fieldsOf(fields) });
}

export const fieldsOf = (fields) =>
  Object.entries(fields).map(([key, given]) => {
    const [spec, more] = [given].flat();
    const [type, ...words] = spec.split(" ");
    const [label, ...aliases] = words.join(" ").split("|");
    return { key, type, label, aliases, ...more };
  });

export const pagesOf = (drawings, options = {}) =>
  drawings.map((drawing, at) => sketch(drawing, { ...options, page: at + 1 }));

/** Each field's best proposal as a value. A doubted one ends in "?", and equal ranks that differ are listed. */
export function valuesOf(form, record, layouts) {
  const textOf = (spans) => spans.map(({ page, start, end }) => layouts[page - 1].text.slice(start, end)).join("\n");
  const best = record.proposals.filter(({ rank, row }) => rank === 0 && !row);
  const entries = [...Map.groupBy(best, ({ key }) => key)].map(([key, proposals]) => {
    const values = proposals.map(({ value, unit, doubt }) => {
      const derived = deriveValue(fieldsByName(form).get(key), textOf(value), {
        unit: textOf(unit),
        locale: form.locale,
      });
      return doubt ? `${derived.value}?` : derived.value;
    });
    return [key, new Set(values).size > 1 ? [...new Set(values)] : values[0]];
  });
  return Object.fromEntries(entries);
}

export function readAll(form, ...drawings) {
  const layouts = pagesOf(drawings);
  return matchDocument([form], layouts, []).map((record) => valuesOf(form, record, layouts));
}

export const read = (fields, ...drawings) => readAll(formOf(fields), ...drawings)[0];
