import type { Form, Rule } from "@formwright/contracts/form";
import { fieldsByName, operandsOf, slotOf } from "@formwright/forms/operands";
import { isNumber } from "@formwright/forms/values";
import { Group, MultiSelect, NativeSelect, Stack, Text } from "@mantine/core";
import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../../common/language.ts";
import { AddButton, type Building, NEEDED, Tool } from "./field-list.tsx";

interface Choice {
  value: string;
  label: string;
}

/** The numbers, and with `withDates` the dates too. */
function operandChoices(form: Form, withDates: boolean): Choice[] {
  return [...fieldsByName(form)]
    .filter(([, field]) => isNumber(field) || (withDates && field.type === "date"))
    .map(([value, { label }]) => {
      const slot = form.slots.find(({ key }) => key === slotOf(value));
      return { value, label: slot ? `${slot.label}: ${label}` : label };
    });
}

function RuleControls({ form, rule, set }: { form: Form; rule: Rule; set: (rule: Rule) => void }): ReactNode {
  const data = operandChoices(form, "order" in rule);
  const several = (label: string, value: string[], change: (names: string[]) => Rule, least = 1): ReactNode => (
    <MultiSelect
      size="xs"
      flex={2}
      label={label}
      data={data}
      value={value}
      error={value.length < least && NEEDED}
      onChange={(names) => set(change(names))}
    />
  );
  if ("order" in rule)
    return several(
      t("Each is no later or larger than the next", "依次不晚于或不大于下一项"),
      rule.order,
      (order) => ({ order }),
      2,
    );
  if ("balance" in rule) {
    const labels = operandsOf(rule).map((name) => data.find(({ value }) => value === name)?.label);
    return (
      <Text size="sm" flex={1}>
        {t("A running balance of ", "逐行余额：") + labels.join(", ")}
      </Text>
    );
  }
  return (
    <>
      {"sum" in rule
        ? several(t("The sum of", "以下各项之和"), rule.sum, (sum) => ({ ...rule, sum }))
        : several(t("The product of", "以下各项之积"), rule.product, (product) => ({ ...rule, product }))}
      {several(
        t("less", "减去"),
        rule.minus ?? [],
        (minus) => ({ ...rule, minus: minus.length > 0 ? minus : undefined }),
        0,
      )}
      <NativeSelect
        size="xs"
        flex={1}
        label={t("equals", "等于")}
        data={data}
        value={rule.equals}
        onChange={({ target }) => set({ ...rule, equals: target.value })}
      />
    </>
  );
}

export function RuleList({ form, onChange }: Building): ReactNode {
  const setRules = (rules: Rule[]): void => onChange({ ...form, rules });
  const equals =
    operandChoices(form, false).findLast(({ value }) => !slotOf(value))?.value ??
    operandChoices(form, false).at(-1)?.value;
  const offers: [string, Rule | undefined][] = [
    [t("Add a sum", "添加求和规则"), equals ? { sum: [], equals } : undefined],
    [t("Add a product", "添加乘积规则"), equals ? { product: [], equals } : undefined],
    [t("Add an order", "添加顺序规则"), { order: [] }],
  ];
  return (
    <Stack gap="xs">
      {form.rules.map((rule, at) => (
        <Group
          key={at}
          gap={4}
          wrap="nowrap"
          align="start"
          role="group"
          aria-label={t(`Rule ${at + 1}`, `规则 ${at + 1}`)}
        >
          <RuleControls form={form} rule={rule} set={(next) => setRules(form.rules.with(at, next))} />
          <Tool label={t("Remove the rule", "删除规则")} onClick={() => setRules(form.rules.toSpliced(at, 1))}>
            <Trash2 />
          </Tool>
        </Group>
      ))}
      <Group gap="xs">
        {offers.map(
          ([label, rule]) =>
            rule && (
              <AddButton key={label} onClick={() => setRules([...form.rules, rule])}>
                {label}
              </AddButton>
            ),
        )}
      </Group>
    </Stack>
  );
}
