import type { Form } from "@formwright/contracts/form";
import { Document, isMap, visit } from "yaml";

/** A definition as a person would write it: one field a line. */
export function formToYaml({ slots, rules, ...form }: Form): string {
  const document = new Document(
    { ...form, ...(slots.length > 0 && { slots }), ...(rules.length > 0 && { rules }) },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Seq(_, list) {
      const holdsMaps = list.items.some(isMap);
      list.flow = !holdsMaps;
      for (const item of list.items) if (isMap(item) && !item.has("columns")) item.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 });
}
