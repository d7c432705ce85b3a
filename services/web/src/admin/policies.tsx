import { dataOf, type Schemas } from "@formwright/client/client";
import { Badge, NativeSelect, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../common/api.ts";
import { DataTable } from "../common/data-table.tsx";
import { Loaded, Screen } from "../common/feedback.tsx";
import type { Answers } from "../common/form-dialog.tsx";
import { formsQuery } from "../common/forms.ts";
import { t } from "../common/language.ts";
import { targetsQuery } from "../delivery/queries.ts";
import { CONDITIONS } from "../delivery/wording.ts";
import { reasonText } from "../review/wording.ts";
import { ACTIONS, Choices, DialogButton, RemoveButton, RowButtons, SAVE } from "./parts.tsx";

type Policy = Schemas["Policy"];
type Condition = NonNullable<Policy["conditions"]>[number];
type Acceptable = NonNullable<Policy["accept"]>[number]["reason"];

const DEFAULT_CONDITIONS: Condition[] = ["required_filled", "nothing_to_review"];
const CHOOSABLE: Condition[] = [...DEFAULT_CONDITIONS, "organisation_resolved"];
const ACCEPTABLE: Acceptable[] = ["inferred", "low_confidence", "ambiguous", "unconfigured", "no_evidence", "masked"];

const ofForm = (form: string): { params: { path: { form: string } } } => ({ params: { path: { form } } });

function put(form: string, before: Policy | undefined, { text, all }: Answers): Promise<unknown> {
  // A reason that was accepted for some fields only stays that narrow.
  const accept = (all("accept") as Acceptable[]).flatMap((reason) => {
    const kept = before?.accept?.filter((entry) => entry.reason === reason) ?? [];
    return kept.length > 0 ? kept : [{ reason }];
  });
  const body = { target: text("target"), conditions: all("conditions") as Condition[], accept };
  return dataOf(api.PUT("/v1/policies/{form}", { ...ofForm(form), body }));
}

function PolicyFields({ policy }: { policy?: Policy }): ReactNode {
  const targets = useQuery(targetsQuery);
  const keysOf = (reason: Acceptable): string | undefined =>
    policy?.accept?.flatMap((entry) => (entry.reason === reason ? (entry.keys ?? []) : [])).join(", ");
  return (
    <>
      <Loaded query={targets}>
        {(all) => (
          <NativeSelect
            name="target"
            required
            label={t("Send to", "发送到")}
            description={all.length === 0 && t("Add a target first.", "请先添加投递目标。")}
            defaultValue={policy?.target}
            data={all.map(({ key, title }) => ({ value: key, label: title }))}
          />
        )}
      </Loaded>
      <Choices
        name="conditions"
        label={t("Only when", "前提条件")}
        choices={Object.fromEntries(CHOOSABLE.map((key) => [key, [CONDITIONS[key]]]))}
        chosen={policy?.conditions ?? DEFAULT_CONDITIONS}
      />
      <Choices
        name="accept"
        label={t("Doubts that do not hold a draft back", "不阻止自动投递的疑点")}
        choices={Object.fromEntries(ACCEPTABLE.map((reason) => [reason, [reasonText(reason), keysOf(reason)]]))}
        chosen={policy?.accept?.map(({ reason }) => reason) ?? []}
      />
      <Text size="xs" c="dimmed">
        {t(
          "No policy sends a draft with a conflict, a failed check, a cut table, unread records or a model outage.",
          "存在冲突、校验失败、表格不完整、有未读记录或模型故障的草稿，任何策略都不会自动投递。",
        )}
      </Text>
    </>
  );
}

export function PoliciesScreen(): ReactNode {
  const { data: forms = [] } = useQuery(formsQuery);
  const policies = useQuery({ queryKey: ["policies"], queryFn: () => dataOf(api.GET("/v1/policies")) });
  const buttons = ({ key, title, policy }: (typeof forms)[number] & { policy?: Policy }): ReactNode => (
    <RowButtons>
      <DialogButton
        inRow
        label={policy ? t("Edit", "编辑") : t("Set a policy", "设置策略")}
        title={title}
        action={SAVE}
        onSubmit={(answers) => put(key, policy, answers)}
      >
        <PolicyFields policy={policy} />
      </DialogButton>
      {policy && (
        <RemoveButton
          title={title}
          about={t("Its drafts will wait for a person again.", "此表单的草稿将恢复为由人工确认后投递。")}
          remove={() => dataOf(api.DELETE("/v1/policies/{form}", ofForm(key)))}
        />
      )}
    </RowButtons>
  );
  return (
    <Screen
      title={t("Policies", "自动投递策略")}
      about={t(
        "A policy sends a form's drafts with no person's look, if they meet its conditions. By default nothing is sent.",
        "满足条件的草稿可按策略自动投递，无需人工查看。默认不会自动发送任何内容。",
      )}
    >
      <div className="card">
        <Loaded query={policies}>
          {({ items }) => (
            <DataTable
              items={forms.map((form) => ({ ...form, policy: items.find((policy) => policy.form === form.key) }))}
              keyOf={({ key }) => key}
              none={t("No forms.", "没有表单。")}
              columns={[
                [t("Form", "表单"), ({ title }) => <b>{title}</b>],
                [
                  t("Policy", "策略"),
                  ({ policy }) => (
                    <Badge color={policy ? "blue" : "gray"}>
                      {policy
                        ? t(`Sends to ${policy.target}`, `自动发送到 ${policy.target}`)
                        : t("Draft only", "仅生成草稿")}
                    </Badge>
                  ),
                ],
                [
                  t("Only when", "前提条件"),
                  ({ policy }) =>
                    policy && (policy.conditions ?? DEFAULT_CONDITIONS).map((key) => CONDITIONS[key]).join(" · "),
                ],
                [ACTIONS, buttons],
              ]}
            />
          )}
        </Loaded>
      </div>
    </Screen>
  );
}
