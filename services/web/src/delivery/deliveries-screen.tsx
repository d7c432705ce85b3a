import { dataOf } from "@formwright/client/client";
import { Anchor, Checkbox, NativeSelect, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useAddressFilters } from "../common/address-filters.ts";
import { api } from "../common/api.ts";
import { faultText } from "../common/faults.ts";
import { Screen } from "../common/feedback.tsx";
import { formatTime, t } from "../common/language.ts";
import { PagedTable } from "../common/lists.tsx";
import { choicesOf } from "../common/status.tsx";
import { DeliveryState, SettleButton } from "./delivery-card.tsx";
import { PausedTargets } from "./paused-targets.tsx";
import { type Delivery, isUnderWay, targetsQuery } from "./queries.ts";
import { canSendAgain, SendAgain } from "./send-again.tsx";
import { DELIVERY_STATUSES, meaningOf } from "./wording.ts";

export function DeliveriesScreen(): ReactNode {
  const [{ state = "", needs_person }, set] = useAddressFilters();
  const needsPerson = needs_person === "true";
  const [keys, select] = useState<string[]>([]);
  const { data: targets = [] } = useQuery(targetsQuery);
  const filter = {
    state: (state || undefined) as Delivery["state"] | undefined,
    needs_person: needsPerson ? ("true" as const) : undefined,
  };
  return (
    <Screen
      title={t("Deliveries", "投递")}
      about={t(
        "What has been sent to your business systems, and what was found there afterwards.",
        "已发送到业务系统的记录，以及回读核实的结果。",
      )}
      actions={
        <>
          <Checkbox
            label={t("Needs a person", "需人工处理")}
            checked={needsPerson}
            onChange={({ target }) => set({ needs_person: target.checked ? "true" : "" })}
          />
          <NativeSelect
            aria-label={t("State", "状态")}
            value={state}
            onChange={({ target }) => set({ state: target.value })}
            data={[{ value: "", label: t("Any state", "全部状态") }, ...choicesOf(DELIVERY_STATUSES)]}
          />
        </>
      }
    >
      <Stack>
        <PausedTargets />
        <div className="card">
          <PagedTable<Delivery>
            name={["delivery list", filter]}
            fetchPage={(cursor) => dataOf(api.GET("/v1/deliveries", { params: { query: { ...filter, cursor } } }))}
            isBusy={isUnderWay}
            selection={{ keys, onChange: select, nameOf: ({ file }) => `${t("Select", "选择")} ${file ?? ""}` }}
            above={(items) => (
              <SendAgain refused={items.filter((each) => keys.includes(each.id) && canSendAgain(each))} />
            )}
            none={t(
              "No deliveries. Open an approved draft and choose Delivery.",
              "没有投递记录。打开已批准的草稿并选择“投递”即可发送。",
            )}
            columns={[
              [
                t("Draft", "草稿"),
                ({ draft_id, file }) =>
                  file === null ? (
                    <Text size="sm" c="dimmed">
                      {t("Deleted document", "文档已删除")}
                    </Text>
                  ) : (
                    <Anchor component={Link} href={`/drafts/${draft_id}?delivery`} size="sm" fw={600}>
                      {file}
                    </Anchor>
                  ),
              ],
              [t("Target", "目标"), ({ target }) => targets.find(({ key }) => key === target)?.title ?? target],
              [t("State", "状态"), (delivery) => <DeliveryState delivery={delivery} />],
              [
                t("What happened", "说明"),
                (delivery) => (
                  <Text size="sm" maw={380}>
                    {meaningOf(delivery)} {delivery.state === "rejected" && delivery.error && faultText(delivery.error)}
                    {delivery.state === "rejected" && delivery.target_reply && (
                      <Text span lineClamp={2} size="xs" c="dimmed">
                        {delivery.target_reply}
                      </Text>
                    )}
                  </Text>
                ),
              ],
              [t("Record", "记录编号"), ({ record_id }) => record_id],
              [t("Confirmed", "确认时间"), ({ created_at }) => <time>{formatTime(created_at)}</time>],
              [t("Actions", "操作"), (delivery) => <SettleButton delivery={delivery} />],
            ]}
          />
        </div>
      </Stack>
    </Screen>
  );
}
