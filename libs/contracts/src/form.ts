import { z } from "zod";

export const fieldTypes = [
  "text",
  "long_text",
  "summary",
  "address",
  "integer",
  "decimal",
  "money",
  "date",
  "enum",
  "boolean",
  "phone",
  "email",
  "org",
  "cn_id",
  "cn_uscc",
  "cn_tax_id",
] as const;

export const meanings = [
  "invoice.code",
  "invoice.number",
  "invoice.date",
  "invoice.due_date",
  "invoice.net",
  "invoice.tax",
  "invoice.total",
  "invoice.allowances",
  "invoice.charges",
  "invoice.prepaid",
  "invoice.amount_due",
  "invoice.order_number",
  "invoice.terms",
  "buyer.name",
  "buyer.tax_id",
  "seller.name",
  "seller.tax_id",
  "line.name",
  "line.quantity",
  "line.unit_price",
  "line.discount",
  "line.amount",
  "line.tax",
] as const;

const key = z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/u, "use letters, digits, _ and -, at most 64");
const label = z.string().min(1).max(500);
const labels = z.array(label);
const SCORE_RANGE = "use a number from 0 to 1, such as 0.95";
/** The least score at which a value is filled. A field's outranks its form's. */
const minScore = z.number(SCORE_RANGE).min(0, SCORE_RANGE).max(1, SCORE_RANGE);

export const fieldSchema = z.strictObject({
  key,
  label,
  type: z.enum(fieldTypes),
  aliases: labels.optional(),
  description: z.string().optional(),
  required: z.boolean().optional(),
  min_score: minScore.optional(),
  pattern: z.string().optional(),
  currency: z.string().optional(),
  signed: z.boolean().optional(),
  options: z.array(z.strictObject({ value: label, label: label.optional(), aliases: labels.optional() })).optional(),
  within: labels.optional(),
  range: z.strictObject({ labels, take: z.enum(["start", "end"]) }).optional(),
  hint: z.enum(["letterhead", "keywords"]).optional(),
  means: z.enum(meanings).optional(),
  fill: z.literal("manual").optional(),
  derive: z.strictObject({ period: z.array(key).length(2), before: label, during: label, after: label }).optional(),
});

export const slotSchema = z.strictObject({
  key,
  label,
  aliases: labels.optional(),
  required: z.boolean().optional(),
  kind: z.enum(["rows", "object"]),
  columns: z.array(fieldSchema).min(1),
});

const operands = z.array(z.string()).min(1);
const equation = {
  minus: operands.optional(),
  optional: operands.optional().describe("Terms that count as zero when the document has none."),
  equals: z.string(),
};
const balanceRuleSchema = z.strictObject({
  balance: z.string().describe("The `slot.column` of the running balance."),
  opening: z.string().optional(),
  amount: z.string().optional(),
  credit: z.string().optional(),
  debit: z.string().optional(),
  closing: z.string().optional(),
});
export const ruleSchema = z.union([
  z.strictObject({ sum: operands, ...equation }),
  z.strictObject({ product: operands, ...equation }),
  z.strictObject({ order: operands }),
  balanceRuleSchema,
]);

export const formSchema = z.strictObject({
  key,
  title: label,
  description: z.string().optional(),
  locale: z.string().optional(),
  repeats: z.boolean().optional(),
  read: z.literal("all").optional(),
  min_score: minScore.optional(),
  identity: z.array(key).optional(),
  fields: z.array(fieldSchema),
  slots: z.array(slotSchema).default([]),
  rules: z.array(ruleSchema).default([]),
});

export type FieldType = (typeof fieldTypes)[number];
export type Field = z.infer<typeof fieldSchema>;
export type Slot = z.infer<typeof slotSchema>;
export type Rule = z.infer<typeof ruleSchema>;
export type BalanceRule = z.infer<typeof balanceRuleSchema>;
export type Form = z.infer<typeof formSchema>;
