// A small form, and plain-text documents for it, which need no OCR.
export const orderForm = {
  key: "order",
  title: "Order",
  identity: ["number"],
  fields: [
    { key: "number", label: "Order number", type: "text", required: true },
    { key: "buyer", label: "Buyer", type: "org" },
    { key: "net", label: "Net", type: "money", signed: true },
    { key: "tax", label: "Tax", type: "money", signed: true },
    { key: "total", label: "Total", type: "money", signed: true },
    { key: "note", label: "Note", type: "text", required: true },
  ],
  slots: [
    {
      key: "items",
      label: "Items",
      kind: "rows",
      columns: [
        { key: "name", label: "Article", type: "text" },
        { key: "count", label: "Count", type: "integer" },
      ],
    },
  ],
  rules: [{ sum: ["net", "tax"], equals: "total" }],
};

let orders = 0;
export const order = (number = `A-${++orders}`, more = "") =>
  `Order number: ${number}\nBuyer: Harbour Lights Ltd\nNet: 100.00\nTax: 20.00\nTotal: 120.00\n${more}`;

/** The server's `as`, for tenants that have the form. */
export function withOrderForm(server) {
  return async (tenant, ...rest) => {
    await (await server.as(tenant, null, ["admin"])).ok("PUT", "/v1/forms/order", orderForm);
    return server.as(tenant, ...rest);
  };
}

export const draftOf = async (client, text = order(), query = {}) =>
  (await client.extract("order", text, query)).drafts[0].id;

export const eventsIn = (stream) =>
  [...stream.matchAll(/^id: (\d+)\nevent: (.+)\ndata: (.+)$/gm)].map(([, id, type, data]) => ({
    id: Number(id),
    type,
    data: JSON.parse(data),
  }));
