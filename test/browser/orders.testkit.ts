// A small form, and documents for it.
export const ORDER_FORM = {
  key: "order",
  title: "Order",
  // The tests are about the page, and must hold whenever the judge is fitted again.
  min_score: 0.8,
  fields: [
    { key: "number", label: "Order number", type: "text", required: true },
    { key: "customer", label: "Customer", type: "text" },
    { key: "date", label: "Order date", type: "date" },
    { key: "contact", label: "Contact", type: "text", required: true },
    { key: "subtotal", label: "Subtotal", type: "money" },
    { key: "tax", label: "Tax", type: "money" },
    { key: "total", label: "Total", type: "money" },
    { key: "note", label: "Note", type: "long_text", fill: "manual" },
  ],
  slots: [
    {
      key: "items",
      label: "Items",
      kind: "rows",
      columns: [
        { key: "name", label: "Item", type: "text" },
        { key: "quantity", label: "Quantity", type: "integer" },
        { key: "amount", label: "Amount", type: "money" },
      ],
    },
  ],
  rules: [{ sum: ["subtotal", "tax"], equals: "total" }],
};

const SOUND = {
  "Order number": "A-1001",
  Customer: "Example Tools Ltd",
  "Order date": "2026-03-04",
  Contact: "Front desk",
  Subtotal: "100.00",
  Tax: "10.00",
  Total: "110.00",
};

const linesOf = (changes) =>
  Object.entries({ ...SOUND, ...changes }).flatMap(([label, value]) =>
    value === null ? [] : `${label}: ${value as string}`,
  );

export const orderText = (changes = {}) => linesOf(changes).join("\n");

export function orderHtml(
  changes = {},
  rows = [
    ["Bolt", 4, "40.00"],
    ["Hinge", 2, "60.00"],
  ],
) {
  const cells = rows.map((row) => `<tr><td>${row.join("<td>")}`).join("");
  return `<h1>Order</h1><p>${linesOf(changes).join("<p>")}<table><thead><tr><th>Item<th>Quantity<th>Amount</thead>${cells}</table>`;
}

/** A table whose amounts add up to the subtotal, and then pages that hold nothing of the form. */
export function longOrderHtml(rowCount, sheetCount) {
  const rows = Array.from({ length: rowCount }, (_, at) => [`Part ${at + 1}`, 1, (100 / rowCount).toFixed(2)]);
  const sheets = Array.from(
    { length: sheetCount },
    (_, at) => `<p style="break-before: page">General terms and conditions, sheet ${at + 1}.`,
  );
  return orderHtml({}, rows) + sheets.join("");
}

/** A tenant of its own, with the form, a clerk and a reviewer. */
export async function orderDesk(site, tenant, form = ORDER_FORM) {
  const admin = await site.as(tenant, "admin");
  await admin.ok("PUT", "/v1/forms/order", form);
  const [clerk, reviewer] = [
    await site.as(tenant, "clerk", ["intake", "review"]),
    await site.as(tenant, "reviewer", ["review", "deliver"]),
  ];
  return {
    admin,
    clerk,
    reviewer,
    /** Gives the id of the clerk's draft of a document, after taking it through the steps named. */
    draftOf: async (content, ...steps) => {
      const [{ id }] = (
        await clerk.extract("order", content, { name: typeof content === "string" ? "order.txt" : "order.pdf" })
      ).drafts;
      if (steps.includes("submit")) await clerk.ok("POST", `/v1/drafts/${id}/submit`, { reviewer: "reviewer" });
      if (steps.includes("approve")) await reviewer.ok("POST", `/v1/drafts/${id}/approve`);
      return id;
    },
  };
}
