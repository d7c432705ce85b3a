// What holds a value back whatever the judge thinks of its place, and whoever proposed it.
import { type Flaw, flawOf } from "@formwright/contracts/doubts";
import { foldInPlace } from "@formwright/forms/fold";
import { labelsOf } from "@formwright/forms/operands";
import { splitsToken } from "@formwright/forms/pattern";
import { namesOtherCurrency, statedPower } from "@formwright/forms/types/units";
import { isRate, statesUnit } from "@formwright/forms/unit-notes";
import { isNumber, isText } from "@formwright/forms/values";
import { type Concept, findWords, hasWord, isWord } from "@formwright/language/lexicon";
import type { Wanted } from "@formwright/reading/labels/wanted";
import { isStacked } from "@formwright/reading/view/captions";
import { looksOf } from "@formwright/reading/view/looks";
import { hasContent, joinedText, type Piece, textAfter, textBefore } from "@formwright/reading/view/piece";
import type { RecordView } from "@formwright/reading/view/record-view";
import { mayBeScaled, type Unit } from "@formwright/reading/view/units";

export interface Printed {
  wanted: Wanted;
  pieces: Piece[];
  unit: Unit;
}

const REACH = 24;
const MOST_NOTES = 15;
/** 万 misread: a character that is no unit stands between the number and 元. Or a letter that may be a digit follows. */
const BROKEN_UNIT = /^ ?(?:\p{Script=Han} ?元|[方刀力](?!\p{Script=Han}))|^[,.]? ?[OoIl]\b|^[OoIlSB]\d/u;
const BROKEN_NOTE = /[(（][^(（]?[^(（:：币美港欧日\s/万千百亿萬仟億]元[)）]/;

const endsWith = (concept: Concept, text: string): boolean =>
  findWords(concept, text).some(({ end }) => !hasContent(text.slice(end).replace(/[为為]/, "")));
const startsWith = (concept: Concept, text: string): boolean =>
  findWords(concept, text).some(({ start }) => !hasContent(text.slice(0, start)));

/** The sentence in which a place stands, up to that place. */
export function sentenceBefore(record: RecordView, piece: Piece): string {
  const view = record.viewOf(piece.phrase);
  const upper = view.next(piece.phrase, -1);
  const wrapped =
    upper &&
    !/[。.!]\s*$/.test(upper.text) &&
    upper.text.length > REACH &&
    isStacked(view, { ...upper, text: upper.text.replace(/[:：]/g, " ") }, piece.phrase);
  return (wrapped ? `${upper.text} ` : "") + textBefore(piece);
}

function ofNumber(record: RecordView, { wanted: { field }, pieces, unit }: Printed, text: string): Flaw | undefined {
  const [before, after] = [
    foldInPlace(textBefore(pieces[0]!).slice(-REACH)),
    foldInPlace(textAfter(pieces.at(-1)!).slice(0, REACH)),
  ];
  const isRange = /^ ?[~至到] ?\d/.test(after) || /\d\S{0,2} ?[~至到] ?$/.test(before);
  const isOtherTime = /^ ?\(/.test(after) && startsWith("otherPeriod", after);
  if (
    isRange ||
    isOtherTime ||
    /[~<>≤≥≈] ?$/.test(before) ||
    isWord("roughly", before.split(/[:：\s]+/).findLast(Boolean) ?? "") ||
    endsWith("boundBefore", before) ||
    startsWith("boundAfter", after)
  )
    return flawOf("estimate");
  if (field.type !== "money") return undefined;
  if (/^\d+$/.test(text) && startsWith("countUnit", after)) return flawOf("count_not_amount");
  if ((/\d$/.test(text) && BROKEN_UNIT.test(after)) || (!/[元圆]/.test(text) && BROKEN_NOTE.test(before)))
    return flawOf("unit_misread");
  if (isRate(field, before, after)) return flawOf("rate_not_total");
  const asksScale = statedPower(foldInPlace(field.label)) > 0 && !statesUnit(text) && !statesUnit(unit.text);
  if (asksScale || mayBeScaled(record, pieces[0]!, unit)) return flawOf("unit_elsewhere");
  const { currency } = field;
  return currency && !statesUnit(text) && namesOtherCurrency(foldInPlace(unit.text), currency)
    ? flawOf("other_currency", { currency })
    : undefined;
}

function ofText({ wanted: { field }, pieces }: Printed, text: string): Flaw | undefined {
  const [first, last] = [pieces[0]!, pieces.at(-1)!];
  if (/[\ufffd\p{Co}]/u.test(text)) return flawOf("undefined_character");
  if (text === "一" && first.phrase.confidence < 1) return flawOf("dash_or_one");
  if (isWord("placeholder", text) || hasWord("seeList", text)) return flawOf("placeholder");
  const isRestyled = ({ phrase }: Piece, at: number): boolean => phrase.styles.some(({ start }) => start === at);
  const isAtBracket = /\w$/.test(text) && /^[(<[]/.test(textAfter(last));
  const isCut = (isAtBracket || splitsToken(foldInPlace(last.phrase.text), last.end)) && !isRestyled(last, last.end);
  const [caption] = /^[^\s:：]+(?=[:：])/.exec(first.phrase.text.slice(first.start)) ?? [""];
  const isInCaption = caption.length > text.length && looksOf(caption).label >= 0.6;
  return (isCut && !field.pattern) || isInCaption ? flawOf("part_of_word") : undefined;
}

/** Whether a line is one of a run of numbered notes under a title such as 填表说明. */
function isInNotes(record: RecordView, { phrase }: Piece): boolean {
  const texts = record
    .viewOf(phrase)
    .lines.slice(Math.max(phrase.line.index - MOST_NOTES, 0), phrase.line.index + 1)
    .map(({ phrases }) => phrases[0]!.text);
  const title = texts.findLast((text) => !/^\d{1,2}[.、)]/.test(text));
  return title !== undefined && title !== texts.at(-1) && isWord("instruction", title);
}

/** Whether the line starts as another person's: 财务联系人 is not the 联系人 whose telephone is wanted. */
function isOthersLine({ wanted: { slot, field }, pieces }: Printed): boolean {
  const [first] = pieces[0]!.phrase.line.phrases;
  const caption = first === pieces[0]!.phrase ? undefined : /^[^:：]+(?=[:：])/.exec(first!.text)?.[0];
  const labels = [
    slot?.label ?? [],
    ...(slot?.columns ?? []).filter((column) => column !== field).map(labelsOf),
  ].flat();
  return (
    caption !== undefined &&
    slot?.kind === "object" &&
    !labels.includes(caption) &&
    labels.some((label) => caption.endsWith(label))
  );
}

export function vetoOf(record: RecordView, printed: Printed): Flaw | undefined {
  const { wanted, pieces } = printed;
  const [text, lead] = [joinedText(pieces), sentenceBefore(record, pieces[0]!)];
  if (pieces.some(({ phrase }) => phrase.isStruck)) return flawOf("struck_out");
  if (hasWord("command", lead) || startsWith("example", lead) || isInNotes(record, pieces[0]!))
    return flawOf("in_instruction");
  if (isOthersLine(printed)) return flawOf("low_score");
  return isNumber(wanted.field)
    ? ofNumber(record, printed, text)
    : isText(wanted.field)
      ? ofText(printed, text)
      : undefined;
}
