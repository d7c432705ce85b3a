// Free text has no grammar to fail, so a wrong place shows only in its edges and in what its label leads one to expect.
import type { Field } from "@formwright/contracts/form";
import { foldInPlace } from "@formwright/forms/fold";
import { splitsToken } from "@formwright/forms/pattern";
import type { Flaw } from "@formwright/forms/values";
import { heightOf, overlapX, overlapY } from "@formwright/page/geometry";
import type { Span } from "@formwright/page/layout";
import type { Evidence } from "./claim.ts";
import type { Page } from "./page.ts";
import { unclear } from "./unclear.ts";

interface Expectation {
  /** Matches the end of a field's label. */
  label: RegExp;
  fits(text: string): boolean;
}

const NOT_APPLICABLE = /^(?:无|暂无|没有|同上|待定|n\/?a|none|nil)$/i;
const MAX_NAME_LENGTH = 120;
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
  { label: /(?:证件?号码?|[账帐卡]号)$/, fits: (text) => text.replace(/\W/g, "").length >= 5 },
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
  const isParty = field.type === "org" || field.means === "buyer.name" || field.means === "seller.name";
  if (isParty && (text.length > MAX_NAME_LENGTH || /\d\.\d\d\b/.test(text))) return false;
  const label = foldInPlace(field.label).replace(/[\s:()*]+$/, "");
  // 地址/电话 asks for several things at once.
  const expectation = /[/、及和]\p{Script=Han}/u.test(label)
    ? undefined
    : EXPECTATIONS.find((each) => each.label.test(label));
  return !expectation || field.pattern !== undefined || NOT_APPLICABLE.test(text) || expectation.fits(text);
}

/** A short line with no stop that follows a finished sentence and is followed by more: the next section's heading. */
const INNER_HEADING = /[。.!]\n[^\n,。.;:\d]{2,12}\n/;
/** Words nearer than this, in their own heights, are one phrase even if a rule seems to part them. */
const PHRASE_GAP = 0.7;

/** Whether text goes on, close by, in a last cell that can be no label, since no value follows it. */
function runsIntoNextCell(page: Page, end: number): boolean {
  const at = page.indexAt(end - 1);
  const [word, next] = page.layout.segments.slice(at, at + 2);
  if (!word || !next || overlapY(word.box, next.box) <= 0) return false;
  const [home, nextHome] = [page.homeAt(word.start), page.homeAt(next.start)];
  if (home === nextHome || !nextHome.cell) return false;
  const isLast = page.layout.text[nextHome.text.end] !== "\t";
  return isLast && -overlapX(word.box, next.box) < PHRASE_GAP * heightOf(word.box);
}

/** Why a text may not be the field's value, or not all of it. `label` is where its label is printed. */
export function textDoubt(
  { form, pages }: Evidence,
  field: Field,
  spans: Span[],
  label: Span[] = [],
): Flaw | undefined {
  const [first, last] = [spans[0], spans.at(-1)];
  if (!first || !last) return undefined;
  const text = spans
    .map((span) => pages.get(span.page)!.slice(span))
    .join("\n")
    .trim();
  const touchesLabel = label.some(
    ({ page, end }) => page === first.page && first.start - end <= 1 && first.start >= end,
  );
  const isCut =
    (!touchesLabel && splitsToken(pages.get(first.page)!.folded, first.start)) ||
    splitsToken(pages.get(last.page)!.folded, last.end);
  if (isCut && !field.pattern) return unclear("The text is only a part of a longer word or code.");
  if (/[\ufffd\p{Co}]/u.test(text)) return unclear("The text holds a character that the file does not define.");
  if (text === "一" && pages.get(first.page)!.layout.source === "scan")
    return unclear("The mark may be a dash that leaves the place blank.");
  if (field.type === "long_text" || field.type === "summary") {
    return INNER_HEADING.test(text.replace(/\n+/g, "\n"))
      ? unclear("The text may run into the next section.")
      : undefined;
  }
  if (form.fields.includes(field) && runsIntoNextCell(pages.get(last.page)!, last.end))
    return unclear("The text may go on in the next cell.");
  if (text.endsWith(":")) return unclear("The text reads like a label.");
  return isExpected(field, text.replaceAll("\n", ""))
    ? undefined
    : unclear("The text does not look like what the field's label asks for.");
}
