import { dataOf, rawBody, type Schemas } from "@formwright/client/client";
import { type Field, fieldTypes, type Form } from "@formwright/contracts/form";
import { etagOf } from "@formwright/contracts/preconditions";
import { fieldsByName } from "@formwright/forms/operands";
import { formToYaml } from "@formwright/forms/to-yaml";
import { Alert, Button, Group, Stack, Tabs, Text, Textarea } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { CircleCheck, Lightbulb } from "lucide-react";
import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { useLocation } from "wouter";
import { api, byKey } from "../common/api.ts";
import { Fault, Loaded, Nothing, Screen, tell, Waiting } from "../common/feedback.tsx";
import { formsQuery } from "../common/forms.ts";
import { useKept } from "../common/kept.ts";
import { counted, t } from "../common/language.ts";
import { SEARCH_DELAY_MS } from "../common/lists.tsx";
import { Builder } from "./builder/builder.tsx";
import { keyFor, partsOf } from "./builder/edits.ts";
import { FormConflict } from "./form-conflict.tsx";
import { FormTrial } from "./form-trial.tsx";

const storedFormKey = (key: string): string[] => ["stored form", key];
const YAML = "application/yaml";
const STARTER: Form = {
  key: "my-form",
  title: t("My form", "我的表单"),
  fields: [
    { key: "number", label: t("Order number", "订单编号"), type: "text", required: true },
    { key: "date", label: t("Date", "日期"), type: "date" },
    { key: "total", label: t("Total", "合计"), aliases: [t("Amount due", "总金额")], type: "money" },
  ],
  slots: [],
  rules: [],
};

function AliasSuggestions({
  formKey,
  form,
  onChange,
}: {
  formKey: string;
  form: Form;
  onChange: (form: Form) => void;
}): ReactNode {
  const { data } = useQuery({
    queryKey: ["aliases", formKey],
    queryFn: () => dataOf(api.GET("/v1/forms/{key}/alias-suggestions", byKey(formKey))),
  });
  const fields = fieldsByName(form);
  const offers =
    data?.items.filter(({ field, alias }) => fields.has(field) && !fields.get(field)!.aliases?.includes(alias)) ?? [];
  function add(name: string, alias: string): void {
    const changed = structuredClone(form);
    (fieldsByName(changed).get(name)!.aliases ??= []).push(alias);
    onChange(changed);
  }
  if (offers.length === 0) return null;
  return (
    <Alert icon={<Lightbulb />} title={t("Labels that reviewers keep pointing to", "审核人经常选中的标签")}>
      {offers.map(({ field, alias, drafts }) => (
        <Group key={`${field} ${alias}`} justify="space-between" mt={4}>
          {t(
            `“${alias}” for ${fields.get(field)!.label}, in ${counted(drafts, "draft")}`,
            `“${alias}”对应${fields.get(field)!.label}，出现在 ${drafts} 份草稿中`,
          )}
          <Button size="compact-xs" onClick={() => add(field, alias)}>
            {t("Add as an alias", "添加为别名")}
          </Button>
        </Group>
      ))}
    </Alert>
  );
}

interface Definition {
  /** Of the stored form that it is, or that it began from. */
  version: number;
  text: string;
}

interface Typing {
  text: string;
  base: Definition;
  /** What the controls made the text from. Half-way through a change, it may be no valid form. */
  built?: Form;
}

/** The server names a faulty part by its place in the definition, as in fields.total or rules[0]. */
function inWordsOf(form: Form, fault: string): string {
  const fields = fieldsByName(form);
  return fault
    .replace(/rules\[(\d+)\][\w.]*/g, (_, at) => t(`Rule ${Number(at) + 1}`, `规则 ${Number(at) + 1}`))
    .replace(
      /(?:fields|slots\.([^.\s]+)\.columns)\.([^.:\s]+)[\w.]*/g,
      (place, slot, key) => fields.get(slot ? `${slot}.${key}` : key)?.label || place,
    );
}

function FormEditor({ stored: storedForm }: { stored?: Schemas["StoredForm"] }): ReactNode {
  const queries = useQueryClient();
  const [, navigate] = useLocation();
  const stored = storedForm?.definition;
  const current: Definition = { version: storedForm?.version ?? 0, text: formToYaml(stored ?? STARTER) };
  const [typed, keep] = useKept<Typing | null>(`definition.${stored?.key ?? ""}`, null);
  const setTyped = (next: string | null, built?: Form): void =>
    keep((begun) => (next === null ? null : { text: next, built, base: begun?.base ?? current }));
  const text = typed?.text ?? current.text;
  const isOvertaken = typed !== null && typed.base.version !== current.version;
  const [settled] = useDebouncedValue(text, SEARCH_DELAY_MS);
  const check = useQuery({
    queryKey: ["check", settled],
    queryFn: (): Promise<Form> => dataOf(api.POST("/v1/form-tools/check", rawBody(settled, YAML))),
    placeholderData: keepPreviousData,
    staleTime: "static",
  });
  const form = check.data;
  const isChecked = form !== undefined && settled === text && !check.isPlaceholderData;
  const replaced = useQuery(formsQuery).data?.find(({ key }) => key === form?.key && key !== stored?.key);
  const save = useMutation({
    mutationFn: () => {
      const version = form!.key === stored?.key ? current.version : (replaced?.version ?? 0);
      const headers = { "content-type": YAML, "If-Match": etagOf({ version }) };
      return dataOf(api.PUT("/v1/forms/{key}", { ...byKey(form!.key), ...rawBody(text), headers }));
    },
    onError: () => queries.invalidateQueries(),
    onSuccess: async (saved) => {
      const { key, version } = saved;
      tell(t(`Saved as version ${version}.`, `已保存为第 ${version} 版。`));
      // Leaving the screen must not come before the typing is forgotten.
      flushSync(() => {
        queries.setQueryData(storedFormKey(key), saved);
        setTyped(null);
      });
      await queries.invalidateQueries();
      navigate(`/admin/forms/edit/${key}`, { replace: true });
    },
  });
  const setForm = (changed: Form): void => setTyped(formToYaml(changed), changed);
  const built = typed ? (typed.built ?? (isChecked ? form : undefined)) : (stored ?? STARTER);
  const fixed = new Set(stored && [...fieldsByName(stored).keys(), ...stored.slots.map(({ key }) => key)]);
  const [tab, setTab] = useState("controls");
  const fault =
    check.error && built && tab === "controls" ? new Error(inWordsOf(built, check.error.message)) : check.error;
  const addField = (field: Pick<Field, "label" | "type">): void =>
    built && setForm({ ...built, fields: [...built.fields, { key: keyFor(field.label, partsOf(built)), ...field }] });

  return (
    <Screen
      isWide
      title={stored?.title ?? t("New form", "新建表单")}
      actions={
        <>
          {typed !== null && (
            <Button variant="default" onClick={() => setTyped(null)}>
              {t("Discard changes", "放弃修改")}
            </Button>
          )}
          <Button disabled={!isChecked || isOvertaken} loading={save.isPending} onClick={() => save.mutate()}>
            {replaced ? t(`Replace “${replaced.title}”`, `替换“${replaced.title}”`) : t("Save form", "保存表单")}
          </Button>
        </>
      }
    >
      <div className="form-editor">
        <Stack className="card" gap="xs">
          {isOvertaken && (
            <FormConflict
              base={typed.base.text}
              mine={text}
              theirs={current.text}
              onSettled={(next) => keep(() => ({ text: next, base: current }))}
            />
          )}
          {stored && built && <AliasSuggestions formKey={stored.key} form={built} onChange={setForm} />}
          <Tabs value={tab} onChange={(next) => setTab(next!)} keepMounted={false}>
            <Tabs.List mb="xs">
              <Tabs.Tab value="controls">{t("Controls", "可视化编辑")}</Tabs.Tab>
              <Tabs.Tab value="text">YAML</Tabs.Tab>
            </Tabs.List>
            <Tabs.Panel value="controls">
              {built ? (
                <Builder form={built} fixed={fixed} onChange={setForm} />
              ) : check.error ? (
                <Nothing>{t("Correct the YAML first, or discard the changes.", "请先改正 YAML，或放弃修改。")}</Nothing>
              ) : (
                <Waiting />
              )}
            </Tabs.Panel>
            <Tabs.Panel value="text">
              <Textarea
                className="definition"
                label={t("Definition (YAML or JSON)", "表单定义（YAML 或 JSON）")}
                description={`${t("Types:", "字段类型：")} ${fieldTypes.join(", ")}`}
                rows={21}
                resize="vertical"
                spellCheck={false}
                value={text}
                onChange={({ target }) => setTyped(target.value)}
              />
            </Tabs.Panel>
          </Tabs>
          <Fault error={fault} />
          {form && (
            <Group gap={6} c="var(--sure)" role="status">
              <CircleCheck aria-hidden />
              <Text size="sm">
                {t(
                  `No faults: ${counted(form.fields.length, "field")}, ${counted(form.slots.length, "table")}, ${counted(form.rules.length, "rule")}.`,
                  `没有错误：${form.fields.length} 个字段，${form.slots.length} 个表格，${form.rules.length} 条规则。`,
                )}
              </Text>
            </Group>
          )}
        </Stack>
        <FormTrial
          form={isChecked ? form : undefined}
          sampleOf={stored?.key}
          onField={addField}
          onSuggestion={stored ? undefined : setForm}
        />
      </div>
    </Screen>
  );
}

function StoredFormEditor({ formKey }: { formKey: string }): ReactNode {
  const query = useQuery({
    queryKey: storedFormKey(formKey),
    queryFn: () => dataOf(api.GET("/v1/forms/{key}", byKey(formKey))),
  });
  return <Loaded query={query}>{(stored) => <FormEditor stored={stored} />}</Loaded>;
}

export const FormEditorScreen = ({ formKey }: { formKey?: string }): ReactNode =>
  formKey ? <StoredFormEditor key={formKey} formKey={formKey} /> : <FormEditor />;
