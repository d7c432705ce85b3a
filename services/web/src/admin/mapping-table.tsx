import type { Form } from "@formwright/contracts/form";
import type { CellsMapping, Mapping } from "@formwright/delivery/mapping";
import { Checkbox, NativeSelect, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { DataTable } from "../common/data-table.tsx";
import { Loaded } from "../common/feedback.tsx";
import { formQuery, formsQuery } from "../common/forms.ts";
import { t } from "../common/language.ts";

interface Line {
  id: string;
  label: string;
  to: string;
  set: (to: string) => Mapping;
}

const placeOf = (entry: CellsMapping[string] = ""): string => (typeof entry === "string" ? entry : entry.to);

/** Keeps what else the entry says, such as a date's format. */
function placed({ ...cells }: CellsMapping, key: string, to: string): CellsMapping {
  const entry = cells[key];
  if (to === "") delete cells[key];
  else cells[key] = typeof entry === "object" ? { ...entry, to } : to;
  return cells;
}

function linesOf(form: Form, mapping: Mapping): Line[] {
  const { fields = {}, slots = {} } = mapping;
  const ofSlots = form.slots.flatMap(({ key, label, columns }): Line[] => {
    const { [key]: { to: place = "", columns: cells = {} } = {}, ...others } = slots;
    const withSlot = (to: string, next: CellsMapping): Mapping => ({
      ...mapping,
      slots: to === "" ? others : { ...slots, [key]: { to, columns: next } },
    });
    return [
      { id: key, label, to: place, set: (to) => withSlot(to, cells) },
      ...(place === "" ? [] : columns).map((column): Line => ({
        id: `${key}.${column.key}`,
        label: `${label}: ${column.label}`,
        to: placeOf(cells[column.key]),
        set: (to) => withSlot(place, placed(cells, column.key, to)),
      })),
    ];
  });
  return [
    {
      id: ".key",
      label: t("The key by which the record is found again", "用于查找记录的幂等键"),
      to: mapping.idempotency_key ?? "",
      set: (to) => ({ ...mapping, idempotency_key: to || undefined }),
    },
    ...form.fields.map(({ key, label }): Line => ({
      id: key,
      label,
      to: placeOf(fields[key]),
      set: (to) => ({ ...mapping, fields: placed(fields, key, to) }),
    })),
    ...ofSlots,
  ];
}

function Lines({
  formKey,
  mapping,
  onChange,
}: {
  formKey: string;
  mapping: Mapping;
  onChange: (mapping: Mapping) => void;
}): ReactNode {
  const name = t("Name in the target", "在目标系统中的名称");
  return (
    <Loaded query={useQuery(formQuery(formKey))}>
      {(form) => (
        <DataTable
          items={linesOf(form, mapping)}
          keyOf={({ id }) => id}
          none=""
          columns={[
            [t("Field", "字段"), ({ label }) => label],
            [
              name,
              ({ label, to, set }) => (
                <TextInput
                  size="xs"
                  aria-label={`${name}: ${label}`}
                  placeholder={t("Not sent", "不发送")}
                  value={to}
                  onChange={({ target }) => onChange(set(target.value.trim()))}
                />
              ),
            ],
          ]}
        />
      )}
    </Loaded>
  );
}

/** What each form's fields are called in a target. */
export function MappingTable({
  mappings,
  onChange,
}: {
  mappings: Record<string, Mapping>;
  onChange: (mappings: Record<string, Mapping>) => void;
}): ReactNode {
  const { data: forms = [] } = useQuery(formsQuery);
  const [chosen, choose] = useState(Object.keys(mappings)[0]);
  const formKey = chosen ?? forms[0]?.key;
  if (!formKey) return null;
  const { [formKey]: mapping, ...others } = mappings;
  const set = (next: Mapping): void => onChange({ ...mappings, [formKey]: next });
  return (
    <>
      <NativeSelect
        label={t("Form", "表单")}
        data={forms.map(({ key, title }) => ({ value: key, label: title }))}
        value={formKey}
        onChange={({ target }) => choose(target.value)}
      />
      <Checkbox
        label={t("The target has its own names for this form's fields", "目标系统对此表单的字段另有名称")}
        checked={mapping !== undefined}
        onChange={() => (mapping ? onChange(others) : set({ idempotency_key: "idempotency_key" }))}
      />
      {mapping && <Lines formKey={formKey} mapping={mapping} onChange={set} />}
    </>
  );
}
