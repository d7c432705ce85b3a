import { dataOf, type Schemas } from "@formwright/client/client";
import { fieldsByName } from "@formwright/forms/operands";
import { BarChart, LineChart } from "@mantine/charts";
import "@mantine/charts/styles.layer.css";
import { Group, NativeSelect, Progress, Stack, Text, Title } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../common/api.ts";
import { DataTable } from "../common/data-table.tsx";
import { Loaded, Screen } from "../common/feedback.tsx";
import { formQuery, formsQuery } from "../common/forms.ts";
import { formatShare, t } from "../common/language.ts";

const PERIODS = [7, 30, 90];
const DAY_MS = 86_400_000;
const CHART = {
  h: 210,
  dataKey: "day",
  tickLine: "none",
  gridColor: "var(--line)",
  textColor: "var(--faint)",
} as const;

const Card = ({ title, children }: { title: string; children: ReactNode }): ReactNode => (
  <section className="card">
    <Title order={2} size="h6" c="dimmed" mb="xs">
      {title}
    </Title>
    {children}
  </section>
);

function FieldName({ form, field }: Schemas["FieldCorrections"]): ReactNode {
  const { data } = useQuery(formQuery(form));
  return (
    <>
      {(data && fieldsByName(data).get(field)?.label) ?? field}{" "}
      <Text span size="xs" c="dimmed">
        {data?.title ?? form}
      </Text>
    </>
  );
}

function Figures({
  statistics: { days, corrections },
  period,
}: {
  statistics: Schemas["Statistics"];
  period: number;
}): ReactNode {
  const total = (key: "drafts" | "approved" | "values" | "unaided"): number =>
    days.reduce((sum, day) => sum + day[key], 0);
  const series = Array.from({ length: period }, (_, at) => {
    const date = new Date(Date.now() - (period - 1 - at) * DAY_MS).toISOString().slice(0, 10);
    const day = days.find((each) => each.day === date);
    return { day: date.slice(5), drafts: day?.drafts ?? 0, share: day?.values ? day.unaided / day.values : null };
  });
  const [drafts, unaided] = [t("Drafts", "草稿数"), t("Filled without a look", "无需人工即填好的比例")];
  const totals = [
    [drafts, total("drafts")],
    [t("Approved", "已批准"), total("approved")],
    [unaided, total("values") ? formatShare(total("unaided") / total("values")) : "–"],
  ] as const;
  const most = Math.max(...corrections.map((each) => each.drafts));
  return (
    <Stack>
      <div className="columns">
        {totals.map(([title, figure]) => (
          <Card key={title} title={title}>
            <Text fz={28} fw={700} lh={1}>
              {figure}
            </Text>
          </Card>
        ))}
      </div>
      <div className="columns">
        <Card title={t("Drafts by day (UTC)", "每日草稿数（UTC）")}>
          <BarChart
            {...CHART}
            data={series}
            yAxisProps={{ allowDecimals: false }}
            series={[{ name: "drafts", label: drafts, color: "var(--accent)" }]}
          />
        </Card>
        <Card title={t("Filled without a look, by day", "每日无需人工即填好的比例")}>
          <LineChart
            {...CHART}
            data={series}
            curveType="linear"
            valueFormatter={formatShare}
            yAxisProps={{ domain: [0, 1] }}
            series={[{ name: "share", label: unaided, color: "var(--sure)" }]}
          />
        </Card>
      </div>
      <Card title={t("Corrections by field", "各字段的人工修改次数")}>
        <DataTable
          items={corrections}
          keyOf={({ form, field }) => `${form} ${field}`}
          none={t("Nobody has corrected a value in this time.", "这段时间内没有人工修改。")}
          columns={[
            [t("Field", "字段"), (each) => <FieldName {...each} />],
            [
              t("Drafts in which it was changed", "被修改的草稿数"),
              (each) => (
                <Group gap="xs">
                  <Progress w={200} value={(100 * each.drafts) / most} aria-hidden />
                  {each.drafts}
                </Group>
              ),
            ],
            [t("Of those, it had been marked filled", "其中原被标为已填写"), (each) => each.was_filled],
          ]}
        />
      </Card>
    </Stack>
  );
}

export function InsightsScreen(): ReactNode {
  const [days, setDays] = useState(30);
  const [form, setForm] = useState("");
  const { data: forms = [] } = useQuery(formsQuery);
  const statistics = useQuery({
    queryKey: ["statistics", days, form],
    queryFn: () => dataOf(api.GET("/v1/statistics", { params: { query: { days, form: form || undefined } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Screen
      title={t("Insights", "统计")}
      actions={
        <>
          <NativeSelect
            maw={240}
            aria-label={t("Form", "表单")}
            value={form}
            onChange={({ target }) => setForm(target.value)}
            data={[
              { value: "", label: t("All forms", "全部表单") },
              ...forms.map(({ key, title }) => ({ value: key, label: title })),
            ]}
          />
          <NativeSelect
            aria-label={t("Period", "时间范围")}
            value={days}
            onChange={({ target }) => setDays(Number(target.value))}
            data={PERIODS.map((count) => ({
              value: String(count),
              label: t(`Last ${count} days`, `最近 ${count} 天`),
            }))}
          />
        </>
      }
    >
      <Loaded query={statistics}>{(data) => <Figures statistics={data} period={days} />}</Loaded>
    </Screen>
  );
}
