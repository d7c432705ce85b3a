import type { Field, FieldType, Form, Slot } from "@formwright/contracts/form";
import { isNumber } from "@formwright/forms/values";
import { ActionIcon, Button, Checkbox, Group, NativeSelect, Stack, TagsInput, TextInput } from "@mantine/core";
import { ArrowDown, ArrowUp, Plus, Settings2, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "../../common/language.ts";
import { keyFor, moved, partsOf, renamed, retyped, without } from "./edits.ts";

const TYPE_NAMES: Record<FieldType, string> = {
  text: t("Text", "文本"),
  long_text: t("Long text", "长文本"),
  org: t("Organisation", "单位名称"),
  address: t("Address", "地址"),
  date: t("Date", "日期"),
  money: t("Money", "金额"),
  integer: t("Whole number", "整数"),
  decimal: t("Number", "小数"),
  enum: t("One of a list", "单选"),
  boolean: t("Yes or no", "是或否"),
  phone: t("Phone", "电话"),
  email: t("Email", "邮箱"),
  summary: t("Summary by the model", "模型摘要"),
  cn_id: t("Chinese ID number", "身份证号"),
  cn_uscc: t("Chinese credit code", "统一社会信用代码"),
  cn_tax_id: t("Chinese tax number", "纳税人识别号"),
};
export const NEEDED = t("Fill this in.", "请填写此项。");

export interface Building {
  form: Form;
  /** The names in the stored form. Programs and targets rely on them, so they outlast a new label. */
  fixed: Set<string>;
  onChange: (form: Form) => void;
}

export const Tool = ({
  label,
  children,
  ...button
}: {
  label: string;
  disabled?: boolean;
  "aria-expanded"?: boolean;
  onClick: () => void;
  children: ReactNode;
}): ReactNode => (
  <ActionIcon variant="subtle" color="gray" aria-label={label} title={label} {...button}>
    {children}
  </ActionIcon>
);

function Details({ field, set }: { field: Field; set: (field: Field) => void }): ReactNode {
  const { aliases = [], options = [], currency = "", signed = false, fill } = field;
  const enter = t("Press Enter after each.", "每输入一项后按回车。");
  return (
    <Stack gap="xs" pl="md" pb="sm">
      {field.type === "enum" && (
        <TagsInput
          size="xs"
          label={t("Choices", "选项")}
          description={enter}
          error={options.length === 0 && NEEDED}
          value={options.map(({ value, label = value }) => label)}
          onChange={(names) =>
            set({
              ...field,
              options: names.map(
                (name) => options.find(({ value, label = value }) => label === name) ?? { value: name },
              ),
            })
          }
        />
      )}
      <TagsInput
        size="xs"
        label={t("Other labels that documents use", "文档中的其他叫法")}
        description={enter}
        splitChars={[]}
        value={aliases}
        onChange={(next) => set({ ...field, aliases: next.length > 0 ? next : undefined })}
      />
      {field.type === "money" && (
        <NativeSelect
          size="xs"
          label={t("Currency", "币种")}
          data={[{ value: "", label: t("Any", "不限") }, ...Intl.supportedValuesOf("currency")]}
          value={currency}
          onChange={({ target }) => set({ ...field, currency: target.value || undefined })}
        />
      )}
      {isNumber(field) && (
        <Checkbox
          size="xs"
          label={t("May be negative", "可以为负数")}
          checked={signed}
          onChange={() => set({ ...field, signed: !signed || undefined })}
        />
      )}
      <Checkbox
        size="xs"
        label={t("A person fills it in", "由人工填写")}
        checked={fill === "manual"}
        onChange={() => set({ ...field, fill: fill ? undefined : "manual" })}
      />
    </Stack>
  );
}

/** The form's fields, or a slot's columns. */
export function FieldList({ form, fixed, onChange, slot }: Building & { slot?: Slot }): ReactNode {
  const fields = slot?.columns ?? form.fields;
  const siblings = slot?.columns ?? partsOf(form);
  const [opened, open] = useState<number>();
  const nameOf = (key: string): string => (slot ? `${slot.key}.${key}` : key);
  const holding = (next: Field[]): Form =>
    slot
      ? { ...form, slots: form.slots.map((each) => (each === slot ? { ...slot, columns: next } : each)) }
      : { ...form, fields: next };

  function draw(field: Field, at: number): ReactNode {
    const set = (next: Field): void =>
      onChange(renamed(holding(fields.with(at, next)), nameOf(field.key), nameOf(next.key)));
    const relabel = (label: string): void =>
      set({
        ...field,
        label,
        key: fixed.has(nameOf(field.key))
          ? field.key
          : keyFor(
              label,
              siblings.filter((other) => other !== field),
            ),
      });
    const isOpen = opened === at || (field.type === "enum" && !field.options?.length);
    const move = (to: number): void => {
      open(undefined);
      onChange(holding(moved(fields, at, to)));
    };
    return (
      <div key={at} role="group" aria-label={field.label} onFocus={() => isOpen && open(at)}>
        <Group gap={4} wrap="nowrap" align="start">
          <TextInput
            size="xs"
            flex={1}
            aria-label={t("Label", "名称")}
            error={field.label.trim() === "" && NEEDED}
            value={field.label}
            onChange={({ target }) => relabel(target.value)}
          />
          <NativeSelect
            size="xs"
            w={140}
            aria-label={t("Type", "类型")}
            data={Object.entries(TYPE_NAMES).map(([value, label]) => ({ value, label }))}
            value={field.type}
            onChange={({ target }) => set(retyped(field, target.value as FieldType))}
          />
          <Checkbox
            size="xs"
            m={6}
            label={t("Required", "必填")}
            checked={field.required ?? false}
            onChange={({ target }) => set({ ...field, required: target.checked || undefined })}
          />
          <Tool
            label={t("More settings", "更多设置")}
            aria-expanded={isOpen}
            onClick={() => open(isOpen ? undefined : at)}
          >
            <Settings2 />
          </Tool>
          <Tool label={t("Move up", "上移")} disabled={at === 0} onClick={() => move(at - 1)}>
            <ArrowUp />
          </Tool>
          <Tool label={t("Move down", "下移")} disabled={at === fields.length - 1} onClick={() => move(at + 1)}>
            <ArrowDown />
          </Tool>
          <Tool
            label={t("Remove, with its rules", "删除（连同相关规则）")}
            disabled={slot && fields.length === 1}
            onClick={() => onChange(without(holding(fields.toSpliced(at, 1)), nameOf(field.key)))}
          >
            <Trash2 />
          </Tool>
        </Group>
        {isOpen && <Details field={field} set={set} />}
      </div>
    );
  }

  const label = slot ? t("New column", "新列") : t("New field", "新字段");
  return (
    <Stack gap={4}>
      {fields.map(draw)}
      <AddButton onClick={() => onChange(holding([...fields, { key: keyFor(label, siblings), label, type: "text" }]))}>
        {slot ? t("Add a column", "添加一列") : t("Add a field", "添加字段")}
      </AddButton>
    </Stack>
  );
}

export const AddButton = (props: { onClick: () => void; children: ReactNode }): ReactNode => (
  <Button size="compact-sm" variant="light" w="fit-content" leftSection={<Plus />} {...props} />
);
