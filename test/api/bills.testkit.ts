// Supplier's bills as plain text, and what a policy makes of them.
import { setTimeout as sleep } from "node:timers/promises";

export const billForm = (supplier = {}, more = {}) => ({
  key: "bill",
  title: "Bill",
  min_score: 0.8,
  identity: ["supplier", "number"],
  fields: [
    { key: "supplier", label: "Supplier", type: "text", required: true, ...supplier },
    { key: "number", label: "Bill number", type: "text", required: true },
    { key: "date", label: "Date", type: "date" },
    { key: "total", label: "Total", type: "money", required: true },
  ],
  ...more,
});

export const bill = (number, supplier = "Acme Tools Ltd", total = "120.00") =>
  `Supplier: ${supplier}\nBill number: ${number}\nDate: 2026-11-03\nTotal: ${total}\n`;

/** Reads a file under a policy, and gives the delivery once it rests, or the conditions that held the draft. */
export async function underPolicy(api, text, form = "bill") {
  const [{ id }] = (await api.extract(form, text)).drafts;
  for (;;) {
    const { failed } = await api.ok("GET", `/v1/drafts/${id}/hold`);
    if (failed.length > 0) return { draft_id: id, state: "held", failed: failed.map(({ condition }) => condition) };
    const [delivery] = (await api.ok("GET", `/v1/deliveries?draft_id=${id}`)).items;
    if (delivery?.step === null || delivery?.paused) return delivery;
    await sleep(40);
  }
}
