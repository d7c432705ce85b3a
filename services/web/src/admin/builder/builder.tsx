// A definition as controls. What they do not show of it stays as it is.
import type { Slot } from "@formwright/contracts/form";
import { Checkbox, Group, MultiSelect, Stack, TextInput, Title } from "@mantine/core";
import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../../common/language.ts";
import { keyFor, partsOf, renamed, without } from "./edits.ts";
import { AddButton, type Building, FieldList, NEEDED, Tool } from "./field-list.tsx";
import { RuleList } from "./rule-list.tsx";

const Heading = ({ children }: { children: string }): ReactNode => (
  <Title order={2} size="h6" mt="xs">
    {children}
  </Title>
);

function Table({ slot, ...building }: Building & { slot: Slot }): ReactNode {
  const { form, fixed, onChange } = building;
  const others = partsOf(form).filter((part) => part !== slot);
  function relabel(label: string): void {
    const key = fixed.has(slot.key) ? slot.key : keyFor(label, others);
    onChange(
      renamed(
        { ...form, slots: form.slots.map((each) => (each === slot ? { ...slot, label, key } : each)) },
        slot.key,
        key,
      ),
    );
  }
  const remove = (): void =>
    onChange(without({ ...form, slots: form.slots.filter((each) => each !== slot) }, slot.key));
  return (
    <Stack className="card" p="xs" gap="xs" role="group" aria-label={slot.label}>
      <Group gap={4} wrap="nowrap" align="end">
        <TextInput
          size="xs"
          flex={1}
          label={t("The table's name", "表格名称")}
          error={slot.label.trim() === "" && NEEDED}
          value={slot.label}
          onChange={({ target }) => relabel(target.value)}
        />
        <Tool label={t("Remove the table, with its rules", "删除表格（连同相关规则）")} onClick={remove}>
          <Trash2 />
        </Tool>
      </Group>
      <FieldList {...building} slot={slot} />
    </Stack>
  );
}

export function Builder(building: Building): ReactNode {
  const { form, fixed, onChange } = building;
  const isNew = fixed.size === 0;
  function addTable(): void {
    const [label, column] = [t("New table", "新表格"), t("New column", "新列")];
    const columns = [{ key: keyFor(column, []), label: column, type: "text" as const }];
    onChange({ ...form, slots: [...form.slots, { key: keyFor(label, partsOf(form)), label, kind: "rows", columns }] });
  }
  return (
    <Stack gap="xs">
      <TextInput
        label={t("Title", "表单名称")}
        error={form.title.trim() === "" && NEEDED}
        value={form.title}
        onChange={({ target: { value: title } }) =>
          onChange({ ...form, title, key: isNew ? keyFor(title, []).replaceAll("_", "-") : form.key })
        }
      />
      <Checkbox
        label={t("A file may hold several records", "一个文件中可能有多条记录")}
        checked={form.repeats ?? false}
        onChange={({ target }) => onChange({ ...form, repeats: target.checked || undefined })}
      />
      <Heading>{t("Fields", "字段")}</Heading>
      <FieldList {...building} />
      <MultiSelect
        size="xs"
        label={t("Two records are the same if these are equal", "以下字段都相同时，视为同一条记录")}
        data={form.fields.map(({ key, label }) => ({ value: key, label }))}
        value={form.identity ?? []}
        onChange={(keys) => onChange({ ...form, identity: keys.length > 0 ? keys : undefined })}
      />
      <Heading>{t("Tables", "表格")}</Heading>
      {form.slots.map((slot, at) => (
        <Table key={at} {...building} slot={slot} />
      ))}
      <AddButton onClick={addTable}>{t("Add a table", "添加表格")}</AddButton>
      <Heading>{t("Rules", "规则")}</Heading>
      <RuleList {...building} />
    </Stack>
  );
}
