import { dataOf } from "@formwright/client/client";
import { Anchor, Badge, Button, Group, Loader, Radio, Stack, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { actorName } from "../common/actors.ts";
import { api, byId } from "../common/api.ts";
import { DataTable } from "../common/data-table.tsx";
import { faultText } from "../common/faults.ts";
import { type Answers, FormDialog } from "../common/form-dialog.tsx";
import { formatTime, t } from "../common/language.ts";
import { StatusBadge } from "../common/status.tsx";
import { type Delivery, isUnderWay } from "./queries.ts";
import { meaningOf, SETTLEMENTS, statusOf } from "./wording.ts";

type Action = Delivery["actions"][number];

function SettleDialog({ delivery, onClose }: { delivery: Delivery; onClose: () => void }): ReactNode {
  const { id, actions, record_id, idempotency_key } = delivery;
  const [action, setAction] = useState<Action>();
  const settle = (answers: Answers): Promise<unknown> =>
    dataOf(
      api.POST("/v1/deliveries/{id}/settle", {
        ...byId(id),
        body: { action: action!, record_id: answers.text("record") || undefined },
      }),
    );
  return (
    <FormDialog
      title={t("Settle the delivery", "处理此投递")}
      action={t("Settle", "确定")}
      isDisabled={!action}
      onSubmit={settle}
      onClose={onClose}
    >
      <Text size="sm">
        {meaningOf(delivery)} {t("Its key:", "幂等键：")}
      </Text>
      <pre className="code">{idempotency_key}</pre>
      <Radio.Group
        label={t("What became of it?", "实际情况是？")}
        value={action ?? null}
        onChange={(next) => setAction(next as Action)}
      >
        {Object.entries(SETTLEMENTS)
          .filter(([value]) => actions.includes(value as Action))
          .map(([value, [label, about]]) => (
            <Radio key={value} mt="xs" value={value} label={label} description={about} />
          ))}
      </Radio.Group>
      {action === "arrived" && (
        <TextInput
          name="record"
          label={
            record_id
              ? t(`The record's id there, if it is not ${record_id}`, `记录在目标系统中的编号（若不是 ${record_id}）`)
              : t("The record's id there (optional)", "记录在目标系统中的编号（可选）")
          }
          description={t("With it, the record is read back and compared.", "填写后会回读并比对该记录。")}
        />
      )}
    </FormDialog>
  );
}

export function SettleButton({ delivery }: { delivery: Delivery }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (delivery.actions.length === 0 || (delivery.state === "verified" && !delivery.needs_person && !delivery.outdated))
    return null;
  return (
    <>
      <Button
        size="compact-xs"
        flex="none"
        variant={delivery.needs_person ? "filled" : "default"}
        onClick={() => setOpen(true)}
      >
        {delivery.state === "pending" ? t("Withdraw", "撤回") : t("Settle", "处理")}
      </Button>
      {isOpen && <SettleDialog delivery={delivery} onClose={() => setOpen(false)} />}
    </>
  );
}

export const DeliveryState = ({ delivery }: { delivery: Delivery }): ReactNode => (
  <Group gap={4}>
    <StatusBadge status={statusOf(delivery)} />
    {delivery.paused && <Badge color="yellow">{t("Paused", "已暂停")}</Badge>}
    {delivery.needs_person && <Badge color="red">{t("Needs a person", "需人工处理")}</Badge>}
    {isUnderWay(delivery) && <Loader size={12} aria-hidden />}
  </Group>
);

const ATTACHMENTS: Record<NonNullable<Delivery["attachment"]>, string> = {
  pending: t("source not yet attached", "原件尚未附上"),
  sending: t("attaching the source", "正在附上原件"),
  attached: t("source attached", "已附上原件"),
  unknown: t("unknown whether the source was attached", "不确定原件是否已附上"),
  failed: t("attaching the source failed", "附上原件失败"),
};

export function DeliveryCard({
  delivery,
  labelOf,
}: {
  delivery: Delivery;
  labelOf: (key: string) => string;
}): ReactNode {
  const { id, target, error, target_reply, differences, record_id, attachment, screenshots } = delivery;
  const facts = [
    formatTime(delivery.created_at),
    t(`confirmed by ${actorName(delivery.confirmed_by)}`, `确认人 ${actorName(delivery.confirmed_by)}`),
    delivery.settled_by &&
      t(`settled by ${actorName(delivery.settled_by)}`, `处理人 ${actorName(delivery.settled_by)}`),
    record_id && t(`record ${record_id}`, `记录编号 ${record_id}`),
    attachment && ATTACHMENTS[attachment],
  ];
  return (
    <Stack component="article" className="card" gap={6}>
      <Group gap="xs" role="status">
        <Text fw={600} size="sm" flex={1}>
          {target}
        </Text>
        <DeliveryState delivery={delivery} />
      </Group>
      <Group justify="space-between" wrap="nowrap" align="start">
        <Text size="sm">
          {meaningOf(delivery)} {(differences.length === 0 || error?.code !== "mismatch") && error && faultText(error)}
        </Text>
        <SettleButton delivery={delivery} />
      </Group>
      {target_reply && (
        <pre className="code" tabIndex={0}>
          {target_reply}
        </pre>
      )}
      {differences.length > 0 && (
        <DataTable
          items={differences}
          keyOf={({ key, row }) => `${key} ${row}`}
          none=""
          columns={[
            [t("Field", "字段"), ({ key, row }) => labelOf(key) + (row === null ? "" : ` #${row + 1}`)],
            [t("Sent", "发送的值"), ({ sent }) => String(sent ?? "–")],
            [t("Found there", "回读的值"), ({ found }) => String(found ?? "–")],
          ]}
        />
      )}
      <Text size="xs" c="dimmed">
        {facts.filter(Boolean).join(" · ")}
      </Text>
      {screenshots.length > 0 && (
        <Group gap="xs" fz="xs">
          {t("Screenshots:", "截图：")}
          {screenshots.map((step) => (
            <Anchor
              key={step}
              size="xs"
              underline="always"
              target="_blank"
              href={`/v1/deliveries/${id}/screenshots/${encodeURIComponent(step)}`}
            >
              {step}
            </Anchor>
          ))}
        </Group>
      )}
    </Stack>
  );
}
