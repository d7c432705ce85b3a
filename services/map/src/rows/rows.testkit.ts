import { deriveValue } from "@formwright/forms/values";
import { fieldsOf, formOf, pagesOf } from "../match.testkit.ts";
import { matchRows } from "./match-rows.ts";

const slotOf = (key, label, columns) => ({ key, label, kind: "rows", columns: fieldsOf(columns) });

const form = formOf(
  { tax: "money Tax", total: "money Total", site: "text 实施地点" },
  {
    slots: [
      slotOf("items", "Line items", {
        name: ["text Description|Item", { means: "line.name", required: true }],
        quantity: ["decimal Qty", { means: "line.quantity" }],
        amount: ["money Amount", { means: "line.amount", signed: true }],
      }),
      slotOf("goods", "明细", {
        name: "text 项目名称",
        quantity: "decimal 数量",
        amount: ["money 金额", { signed: true }],
      }),
      slotOf("equipment", "设备明细", { name: "text 设备名称", quantity: "integer 数量", price: "money 单价" }),
      slotOf("team", "团队成员", { name: "text 姓名", title: "text 职称", duty: "text 分工" }),
    ],
  },
);

/** Each row as its values parted by "|". A doubted value ends in "?". */
export function matchIn(
  key,
  layouts,
  extent = layouts.map(({ page, text }) => ({ page, start: 0, end: text.length })),
) {
  const slot = form.slots.find((one) => one.key === key);
  const { proposals, end, claimed } = matchRows(form, slot, layouts, extent);
  const textOf = (spans) =>
    spans.map(({ page, start, end: to }) => layouts.find((one) => one.page === page).text.slice(start, to)).join("\n");
  const valueOf = ({ key: name, value, unit, doubt }) => {
    const field = slot.columns.find((column) => name.endsWith(`.${column.key}`));
    return `${deriveValue(field, textOf(value), { unit: textOf(unit) }).value ?? ""}${doubt ? "?" : ""}`;
  };
  const rows = [...Map.groupBy(proposals, ({ row }) => row).values()].map((row) => row.map(valueOf).join("|"));
  return { rows, end, claimed: textOf(claimed) };
}

export const rowsIn = (key, ...drawings) => matchIn(key, pagesOf(drawings)).rows;

/** Moves a drawing to the foot of its page. */
export const atFoot = (drawing) => "\n".repeat(54 - drawing.split("\n").length) + drawing;
