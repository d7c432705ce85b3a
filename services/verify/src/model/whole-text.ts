// Whether a text that the model took is all of a name, or only a piece. Chinese has no spaces to go by.
import { HAN } from "@formwright/forms/fold";
import type { Field } from "@formwright/contracts/form";
import { foldLabel, labelsOf } from "@formwright/forms/labels";
import { isUnit } from "@formwright/forms/unit-notes";
import { splitsToken } from "@formwright/forms/pattern";
import type { Stretch } from "@formwright/forms/values";
import type { Evidence } from "../claim.ts";
import type { Page } from "../page.ts";
import { vocabularyOf } from "../vocabulary.ts";

const REACH = 40;
/** Words that end a phrase before a name, and that start one after it. Beside any other, a name may go on. */
const OPENS =
  /(?:[由为是系在于与和及向给对将把受经的叫称]|联系|位于|地处|委托|申报|实施|开展|人|方|员|单位|名称|地点|地址|我是)$/;
const CLOSES =
  /^(?:[于在的为是系与和及等向将已拟现共任]|主持|负责|担任|牵头|实施|申报|申请|承担|承建|提出|提交|提供|签订|签署|开展|进行|先生|女士|同志|教授|博士|老师)/;
const NAME_GOES_ON =
  /^(?:,? ?(?:Inc|Ltd|LLC|LLP|Limited|Corp|Co|GmbH|AG|PLC|Pty|Sdn|Bhd|B\.?V|S\.?A|Jr)\b| ?&| ?\([^()方]{1,4}\)\p{Script=Han}{0,8}(?:公司|集团))/iu;

/** Chinese wraps, and is spaced around figures, in the middle of a phrase. */
const closeUp = (text: string): string => text.replace(/ (?=\p{Script=Han})|(?<=\p{Script=Han}) /gu, "");

function startsWhole(before: string, text: string): boolean {
  const near = closeUp(before + text[0]).slice(0, -1);
  if (HAN.test(near.slice(-1)) && HAN.test(text)) return OPENS.test(near);
  if (/\d$/.test(near) && HAN.test(text)) return false;
  // A capitalised word in mid-sentence belongs to the name that follows it.
  return (
    !/^[A-Z]/.test(text) ||
    !/(?:[^.!?\s] |^|[:\n\t] ?)(?!(?:The|Dear|From|To|By|For|Mr|Mrs|Ms|Dr|Hi|Hello) )[A-Z][\w&'-]* $/.test(before)
  );
}

function endsWhole(text: string, after: string): boolean {
  const near = closeUp(text.at(-1) + after).slice(1);
  if (NAME_GOES_ON.test(after)) return false;
  if (/^[\p{Script=Han}\d]/u.test(near) && HAN.test(text)) return CLOSES.test(near);
  return !/^ [A-Z\d]/.test(after);
}

/** Whether a text is a label, title or unit, takes one in with its colon, or runs across columns. */
function takesInLabel(evidence: Evidence, field: Field, text: string): boolean {
  const { labels } = vocabularyOf(evidence);
  const isTitle = evidence.form.slots.flatMap(labelsOf).some((title) => foldLabel(title) === foldLabel(text));
  if (isTitle || isUnit(text) || labels.whole(text)) return true;
  if (field.type === "long_text") return labels.find(text).some((match) => match.colon && match.start === 0);
  return text.includes("\t") || labels.find(text).some((match) => match.colon) || /^\p{Script=Han}{2,10}:/u.test(text);
}

/** After a label and its colon, a value runs to the end of the line or sentence, or to the next label. */
const ENDS_ENTRY = /^[ "”」》_]*(?:$|[\n\t。;]|\.(?:\s|$)|[, ] ?[^:,]{1,20}:)/;

export function isWholeText(evidence: Evidence, page: Page, field: Field, value: Stretch, label?: Stretch): boolean {
  if (splitsToken(page.folded, value.start) || splitsToken(page.folded, value.end)) return false;
  if (field.pattern) return true;
  const text = page.slice(value);
  if (takesInLabel(evidence, field, text)) return false;
  const { cell, text: home } = page.homeAt(value.start);
  const before = page.folded.slice(Math.max(value.start - REACH, home.start), value.start);
  const after = page.folded.slice(value.end, Math.min(value.end + REACH, page.homeAt(value.end - 1).text.end));
  const followsLabel = label !== undefined && label.end <= value.start && label.end >= home.start;
  if (!followsLabel && !startsWhole(before, text)) return false;

  const startsEntry =
    /:\s*$/.test(before) ||
    (followsLabel && field.type === "long_text" && value.start - label.end <= 2) ||
    (before === "" && (cell !== undefined || label !== undefined || field.type === "long_text"));
  if (!startsEntry && (field.type === "long_text" || (cell && home.end - home.start < REACH))) return false;
  const nextLineIsEntry = /^[。.]?\s*\n[^\n]{0,20}:/.test(after);
  // A cell, or a paragraph under its own label, is the value as a whole.
  if (startsEntry && (cell || field.type === "long_text")) return !/[\p{L}\p{N}]/u.test(after) || nextLineIsEntry;
  if (startsEntry) return ENDS_ENTRY.test(after) && !NAME_GOES_ON.test(after);
  // In a paragraph, the next line may go on with the name.
  return endsWhole(text, HAN.test(text) && !nextLineIsEntry ? after.replace(/^\n/, "") : after);
}
