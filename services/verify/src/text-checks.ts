// Free text has no grammar to fail, so a wrong place shows only in its edges and in what its label leads one to expect.
import type { Field } from "@formwright/contracts/form";
import { foldInPlace } from "@formwright/forms/fold";
import { splitsToken } from "@formwright/forms/pattern";
import type { Flaw } from "@formwright/forms/values";
import type { Span } from "@formwright/page/layout";
import type { Evidence } from "./claim.ts";

interface Expectation {
  /** Matches the end of a field's label. */
  label: RegExp;
  fits(text: string): boolean;
}

const NOT_APPLICABLE = /^(?:无|暂无|没有|同上|待定|n\/?a|none|nil)$/i;
const hasDigit = (text: string): boolean => /[\d〇一二三四五六七八九十两半]/.test(text);

/** The first whose label matches applies. */
const EXPECTATIONS: Expectation[] = [
  { label: /(?:邮箱|电子邮件|e-?mail(?: address)?)$/i, fits: (text) => /^\S+ ?@ ?\S+\.\w{2,}$/.test(text) },
  {
    label: /(?:电话|手机|传真|\b(?:tel|(?:tele)?phone|mobile|fax))(?:号码?| ?no\.?| number)?$/i,
    fits: (text) => text.replace(/\D/g, "").length >= 5,
  },
  {
    label: /身份证(?:号码?)?$/,
    fits: (text) => /^(?:\d{15}|\d{17}[\dXx]|[A-Z].*\d.*)$/.test(text.replaceAll(" ", "")),
  },
  { label: /(?:邮编|邮政编码)$/, fits: (text) => /^[A-Z\d -]{4,10}$/.test(text) },
  { label: /性别$/, fits: (text) => /^(?:[男女]性?|[A-Za-z]+)$/.test(text) },
  { label: /(?:日期|年月|\bdate)$/i, fits: (text) => hasDigit(text) || /长期|至今/.test(text) },
  { label: /(?:姓名|签名|签字|负责人|联系人|代表人)$/, fits: (text) => !/\d/.test(text) },
  {
    label: /(?:[编学工账帐单证]号|号码|\b(?:number|no\.?)|#)$/i,
    fits: (text) => /[\dA-Z]/.test(text) && !/%|^\d+[.,]\d\d$/.test(text),
  },
];

function isExpected(field: Field, text: string): boolean {
  const label = foldInPlace(field.label).replace(/[\s:()*]+$/, "");
  // 地址/电话 asks for several things at once.
  const expectation = /[/、及和]\p{Script=Han}/u.test(label)
    ? undefined
    : EXPECTATIONS.find((each) => each.label.test(label));
  return !expectation || field.pattern !== undefined || NOT_APPLICABLE.test(text) || expectation.fits(text);
}

const doubt = (detail: string): Flaw => ({ reason: "ambiguous", detail });

/** Why a text may not be the field's value, or not all of it. `label` is where its label is printed. */
export function textDoubt({ pages }: Evidence, field: Field, spans: Span[], label: Span[] = []): Flaw | undefined {
  const [first, last] = [spans[0], spans.at(-1)];
  if (!first || !last) return undefined;
  const text = spans
    .map((span) => pages.get(span.page)!.slice(span))
    .join(" ")
    .trim();
  const touchesLabel = label.some(
    ({ page, end }) => page === first.page && first.start - end <= 1 && first.start >= end,
  );
  const isCut =
    (!touchesLabel && splitsToken(pages.get(first.page)!.folded, first.start)) ||
    splitsToken(pages.get(last.page)!.folded, last.end);
  if (isCut && !field.pattern) return doubt("The text is only a part of a longer word or code.");
  if (/[\ufffd\p{Co}]/u.test(text)) return doubt("The text holds a character that the file does not define.");
  if (field.type === "long_text" || field.type === "summary") return undefined;
  if (text.endsWith(":")) return doubt("The text reads like a label.");
  return isExpected(field, text) ? undefined : doubt("The text does not look like what the field's label asks for.");
}
