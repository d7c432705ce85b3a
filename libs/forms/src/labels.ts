// Finds a form's labels in text, however they are spaced, cased, numbered or annotated.
import { HAN } from "./fold.ts";

/** What touches a label on one side: nothing, a word one space away ("Sub Total"), or more letters (上年度总投资). */
type Edge = "clear" | "word" | "joined";

export interface LabelMatch<T> {
  /** Offsets of the label itself in the text. */
  start: number;
  end: number;
  /** Where a value could start: past bracketed notes, such as a unit, and the colon. */
  next: number;
  colon: boolean;
  before: Edge;
  after: Edge;
  /** False if a character differs, or if the label's own bracketed note is not printed. */
  exact: boolean;
  /** Everything that was indexed under this label. */
  targets: T[];
}

interface Entry<T> {
  key: string;
  exact: boolean;
  hasColon: boolean;
  targets: T[];
}

const LETTER = /\p{L}/u;
const COLON = /[:：∶︰]/;
/** Only Chinese labels are spread over wide gaps. */
const ACROSS_COLUMNS = /[a-z.]\t[a-z]/i;
const NOTE = String.raw`[(（\[【][^()（）\[\]【】]{0,40}[)）\]】]`;
const OWN_NOTE = new RegExp(String.raw`(?:\s*${NOTE})+\s*[:：]?$`, "u");
const TAIL = new RegExp(
  String.raw`[)）\]】]?(?:\.{2,}|(?<=[Nn][OoRr])\.|[.°?？*＊](?!\d))*(?:\s*(?![(（][^\p{L}%]*[)）])${NOTE})*[\s.*＊]*?([:：∶︰]+)?`,
  "uy",
);
const LEADER_TO_COLON = /[\s.*＊]*[:：∶︰]+/y;
const NUMBERING =
  /^[^\p{L}\p{N}]*(?:(?:第?[一二三四五六七八九十]+[条项章节]?|[\d.]+|[a-z]|[ivx]+)[\s、.．,，)）]+|[\d①-⑳]+|其中)?[^\p{L}\p{N}]*$/iu;
const UNIT_ONLY = /^[\s/,，]*(?:[万千亿]?元|%|[$€£¥￥]|[A-Z]{3}|RM)?[^\p{L}\p{N}]*$/u;
/** One of these in another's place makes a different label, not a misreading. */
const CONTRASTS =
  /[\d甲乙丙丁上下本前后去今买卖购销收付借贷进出起止始终开结大小男女父母正副原现新旧总分不未已含一二三四五六七八九十年月日]/;
const SLIP_MIN_HAN = 5;
const SLIP_MIN_LATIN = 8;
const ANCHOR = 2;

const foldedCharacters = new Map<string, string>();

function foldCharacter(character: string): string {
  let folded = foldedCharacters.get(character);
  if (folded === undefined) {
    folded = character
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}#]/gu, "");
    foldedCharacters.set(character, folded);
  }
  return folded;
}

/** Letters and digits only, without case, width or accents: the form in which labels are compared. */
export const foldLabel = (text: string): string => Array.from(text, foldCharacter).join("");

/** The label and its aliases. */
export const labelsOf = (named: { label: string; aliases?: string[] }): string[] => [
  named.label,
  ...(named.aliases ?? []),
];

/** OCR cannot tell these apart in many fonts (T0TAL, lnvoice). */
const blurLookalikes = (folded: string): string => folded.replace(/[i1]/g, "l").replaceAll("0", "o");

class FoldedText {
  readonly plain: string;
  readonly key: string;
  /** For each folded character, where its source starts and ends in the text. */
  readonly starts: number[] = [];
  readonly ends: number[] = [];

  constructor(text: string) {
    let [plain, offset] = ["", 0];
    for (const character of text) {
      plain += foldCharacter(character);
      while (this.starts.length < plain.length) {
        this.starts.push(offset);
        this.ends.push(offset + character.length);
      }
      offset += character.length;
    }
    this.plain = plain;
    this.key = blurLookalikes(plain);
  }
}

/** Labels, each standing for some targets (fields, columns, slots). Build it once and search many texts. */
export class LabelIndex<T> {
  readonly #byHead = new Map<string, Entry<T>[]>();
  readonly #byTail = new Map<string, Entry<T>[]>();
  readonly #plain = new Map<Entry<T>, string>();

  constructor(labels: Iterable<readonly [label: string, target: T]>) {
    const entries = new Map<string, Entry<T>>();
    const all = [...labels];
    const add = (label: string, target: T, exact: boolean): void => {
      const plain = foldLabel(label);
      const key = blurLookalikes(plain);
      if (!key) return;
      const entry = entries.get(key) ?? { key, exact, hasColon: COLON.test(label), targets: [] };
      if (entry.exact === exact && !entry.targets.includes(target)) entry.targets.push(target);
      entries.set(key, entry);
      this.#plain.set(entry, plain);
    };
    for (const [label, target] of all) add(label, target, true);
    for (const [label, target] of all) add(label.replace(OWN_NOTE, ""), target, false);
    for (const entry of entries.values()) {
      append(this.#byHead, entry.key.slice(0, ANCHOR), entry);
      if (maySlip(entry.key)) append(this.#byTail, entry.key.slice(-ANCHOR), entry);
    }
  }

  /** The labels that stand whole in the text, in order. Check `after` if "Total Qty" must not count for "Total". */
  find(text: string): LabelMatch<T>[] {
    return this.scan(text).filter((match) => match.before === "clear" && match.after !== "joined");
  }

  /** The label that is all of the text, apart from numbering, notes, a unit and a colon: for headers and label cells. */
  whole(text: string): LabelMatch<T> | null {
    const fills = (match: LabelMatch<T>): boolean =>
      NUMBERING.test(text.slice(0, match.start)) && UNIT_ONLY.test(text.slice(match.next));
    return this.scan(text).find(fills) ?? null;
  }

  /** Every occurrence, near misses too, for callers that judge the edges themselves. The longest label wins. */
  scan(text: string): LabelMatch<T>[] {
    const folded = new FoldedText(text);
    const matches: LabelMatch<T>[] = [];
    const offer = (entry: Entry<T>, from: number, to: number, slipped: boolean): void => {
      // One character may fold into several, as № does, and no label ends inside it.
      if (folded.starts[to] === folded.starts[to - 1]) return;
      const match = describe(text, folded.starts[from]!, folded.ends[to - 1]!, entry);
      const printed = text.slice(match.start, match.end);
      if ((!entry.hasColon && COLON.test(printed)) || ACROSS_COLUMNS.test(printed)) return;
      if (!slipped) matches.push(match);
      else if (match.before === "clear" && match.after === "clear") matches.push({ ...match, exact: false });
    };
    const offerSlips = (entry: Entry<T>, place: (length: number) => number): void => {
      for (let length = entry.key.length - 1; length <= entry.key.length + 1; length++) {
        const from = place(length);
        if (from < 0 || from + length > folded.key.length) continue;
        if (isSlip(this.#plain.get(entry)!, folded.plain.slice(from, from + length)))
          offer(entry, from, from + length, true);
      }
    };
    for (let at = 0; at < folded.key.length; at++) {
      const anchor = folded.key.slice(at, at + ANCHOR);
      for (const entry of this.#byHead.get(anchor[0]!) ?? []) offer(entry, at, at + 1, false);
      if (anchor.length < ANCHOR) break;
      for (const entry of this.#byHead.get(anchor) ?? []) {
        if (folded.key.startsWith(entry.key, at)) offer(entry, at, at + entry.key.length, false);
        else if (maySlip(entry.key)) offerSlips(entry, () => at);
      }
      for (const entry of this.#byTail.get(anchor) ?? []) {
        if (!folded.key.endsWith(entry.key, at + ANCHOR)) offerSlips(entry, (length) => at + ANCHOR - length);
      }
    }
    return keepLongest(matches);
  }
}

function append<V>(map: Map<string, V[]>, key: string, value: V): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

const maySlip = (key: string): boolean => key.length >= (HAN.test(key) ? SLIP_MIN_HAN : SLIP_MIN_LATIN);

/** Whether one character was misread, lost or, inside the label, added. */
function isSlip(label: string, seen: string): boolean {
  let head = 0;
  while (head < label.length && label[head] === seen[head]) head++;
  const [lost, added] = [seen.length <= label.length ? 1 : 0, seen.length >= label.length ? 1 : 0];
  if (label.slice(head + lost) !== seen.slice(head + added)) return false;
  if (!lost && (head === 0 || head === label.length)) return false;
  return !CONTRASTS.test(label.slice(head, head + lost) + seen.slice(head, head + added));
}

function describe<T>(text: string, start: number, last: number, entry: Entry<T>): LabelMatch<T> {
  const closesNote = /[)）]/.test(text[last] ?? "") && /[(（][^)）]*$/.test(text.slice(start, last));
  const end = closesNote ? last + 1 : last;
  TAIL.lastIndex = end;
  const tail = TAIL.exec(text)!;
  LEADER_TO_COLON.lastIndex = TAIL.lastIndex;
  const colon = tail[1] !== undefined || LEADER_TO_COLON.test(text);
  const next = Math.max(TAIL.lastIndex, colon ? LEADER_TO_COLON.lastIndex : 0);
  const label = text.slice(start, end);
  const spread = /^(?:\p{Script=Han}\s+)+\p{Script=Han}$/u.test(label);
  const preceding = Array.from(text.slice(Math.max(start - 3, 0), start)).reverse();
  const before = edgeOf(label[0]!, preceding, spread);
  const after = next > last ? "clear" : edgeOf(label.at(-1)!, Array.from(text.slice(end, end + 3)), spread);
  return { start, end, next, colon, before, after, exact: entry.exact, targets: entry.targets };
}

/** `outside` runs away from the label's outermost character. A label printed 总 投 资 is joined to a lone character. */
function edgeOf(outermost: string, outside: string[], spread: boolean): Edge {
  const [first = "", second = "", third = ""] = outside;
  const han = HAN.test(outermost);
  const alike = (character: string): boolean => LETTER.test(character) && HAN.test(character) === han;
  if (outermost === "#") return "clear";
  if (alike(first) || (/\d/.test(outermost) && /\d/.test(first))) return "joined";
  if (!/[\s-]/.test(first) || !alike(second)) return "clear";
  if (han) return spread && !HAN.test(third) ? "word" : "clear";
  return first === "\n" || first === "\t" ? "clear" : "word";
}

function keepLongest<T>(matches: LabelMatch<T>[]): LabelMatch<T>[] {
  const isJoined = (match: LabelMatch<T>): boolean => match.before === "joined" || match.after === "joined";
  const isClear = (match: LabelMatch<T>): boolean => match.before === "clear" && match.after === "clear";
  matches.sort((a, b) => a.start - b.start || b.end - a.end || Number(b.exact) - Number(a.exact));
  const kept: LabelMatch<T>[] = [];
  for (const match of matches) {
    const last = kept.at(-1);
    if (!last || match.end > last.end) kept.push(match);
    else if (!last.exact && match.exact && isClear(match)) kept[kept.length - 1] = match;
    else if (isJoined(last) && !isJoined(match)) kept[kept.length - 1] = match;
  }
  return kept;
}
