// Under which label a model's value stands: the field's own, none, or one that makes it another value.
import type { Field } from "@formwright/contracts/form";
import { foldLabel, type LabelMatch } from "@formwright/forms/labels";
import { type Flaw, isText, type Stretch } from "@formwright/forms/values";
import type { Evidence } from "../claim.ts";
import type { Page } from "../page.ts";
import { ownLabels, partiesOn, vocabularyOf } from "../vocabulary.ts";
import { aboveOf, columnMates, headersOf, headingOver, leadOf, leftOf } from "./neighbours.ts";

export interface Standing {
  /** The field's own label, if the value stands under it. */
  label?: Stretch;
  fault?: Flaw;
}

const held = (detail: string): Standing => ({ fault: { reason: "ambiguous", detail } });
const NEAR_MISS = held("The value stands under a label that is like the field's, but may mean something else.");
const OFF_TOPIC = held("The sentence that holds the value speaks of another period or party, or does not assert it.");

const MAX_LABEL_LENGTH = 30;
const LINK = String.raw`[\s:=("“「『《-]|为|是|系|共计?|合计|总计|达|定于|人民币|\b(?:is|was|are|of|will be|shall be|amounts? to|totals?)\b`;
/** What may stand between a label and its value in a sentence. */
const ONLY_LINKS = new RegExp(`^(?:${LINK})*$`, "i");
const ENDS_AS_LABEL = /(?::|为|是|\b(?:is|was))[\s"“「《]*$/i;
const TRAILING_LINKS = new RegExp(`(?:${LINK})+$`, "i");
/** What may stand before a label without making it another. */
const HARMLESS_PREFIX =
  /(?:^|[^\p{L}])(?:其中|另有|另|[本该此](?:项目|课题|合同|次)?的?|项目的?|the|our|your|this|its|and|with|an?)\s*$/iu;
const LABEL_FOLLOWS = /^\s?(?:由|为|是|系|作为|来自|属于|担任|任|as(?: the)?|is(?: the)?|for|from|in)\s?/i;
/** Words by which a clause speaks of another time or party, gives an example, or denies. Even a label does not outweigh them. */
const ELSEWHERE = new RegExp(
  [
    /上一?[年期]|去年|往年|前期|历年|\d ?年度|原[定计任]|曾[任用]|前任|此前|\b(?:previous(?:ly)?|prior|last (?:year|month)|former(?:ly)?)\b/,
    /(?:合作|协作|参与|推荐|上级|主管)(?:单位|部门)/,
    /[示样]例|例如|比如|\b(?:example|e\.g)\b/,
    /并非|不是|不再|而非|非$|\b(?:no longer|not|instead of)\b/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);
/** Words of labels that give a name or number to somebody or something else. */
const OTHER_ROLE =
  /传真|紧急|担保|开户|监理|审[核批]|复核|批准|[填制]表|经办|开票|法定代表|法人|通讯|注册|户籍|[账帐]号|\b(?:fax|emergency|guarantor|account|approved|prepared|reviewed|witness)\b/i;
const TELEPHONE = /电话|手机|\b(?:tel|phone|mobile)\b/i;

/** The noun that a label ends in: 合作单位 and 申报单位 share theirs, and so do Ship to and Bill to. */
function headOf(label: string): string {
  const word = /[A-Za-z]+(?=\W*$)/.exec(label)?.[0];
  return foldLabel(word ?? foldLabel(label).slice(foldLabel(label).endsWith("方") ? -1 : -2));
}

/** A shorter way to say the label, such as 电话 for 联系电话, is no near miss. */
function resembles(field: Field, text: string): boolean {
  const printed = text
    .replace(/\([^)]*\)?/g, "")
    .replace(TRAILING_LINKS, "")
    .split(/[(\n]/)
    .at(-1)!;
  const labels = ownLabels(field);
  if (!foldLabel(printed) || labels.some((label) => foldLabel(label).includes(foldLabel(printed)))) return false;
  return labels.some((label) => headOf(label) === headOf(printed));
}

/** Judges the labels around one value of one field. */
class Inquiry {
  readonly #evidence: Evidence;
  readonly #page: Page;
  readonly #name: string;
  readonly #field: Field;

  constructor(evidence: Evidence, page: Page, name: string) {
    [this.#evidence, this.#page, this.#name] = [evidence, page, name];
    this.#field = evidence.fields.get(name)!;
  }

  #under(match: LabelMatch<string>, from: number): Standing {
    if (match.targets.includes(this.#name)) return { label: { start: from + match.start, end: from + match.end } };
    return held(
      `The value stands under the label of another field, ${this.#evidence.fields.get(match.targets[0]!)!.label}.`,
    );
  }

  #isForeign(words: RegExp, text: string): boolean {
    const word = words.exec(text)?.[0].toLowerCase();
    return word !== undefined && !ownLabels(this.#field).some((label) => label.toLowerCase().includes(word));
  }

  #hasOtherRole(label: string): boolean {
    return this.#isForeign(OTHER_ROLE, label) || (this.#field.type !== "phone" && this.#isForeign(TELEPHONE, label));
  }

  /** By the last of the form's labels in the clause that leads up to the value. */
  #byLabelIn(lead: Stretch): Standing | undefined {
    const text = this.#page.slice(lead);
    const match = vocabularyOf(this.#evidence)
      .labels.scan(text)
      .findLast((each) => each.after !== "joined" || /\p{Script=Han}/u.test(text[each.start]!));
    if (!match) return undefined;
    const [gap, isOwn] = [text.slice(match.next), match.targets.includes(this.#name)];
    if (ONLY_LINKS.test(gap)) {
      const isWhole = match.before === "clear" || HARMLESS_PREFIX.test(text.slice(0, match.start));
      return isWhole || !isOwn ? this.#under(match, lead.start) : NEAR_MISS;
    }
    if (/[\d\n]/.test(gap)) return undefined;
    // 总投资的一半：, Total tax: and 项目负责人单位： only start like the field's label.
    if (isOwn) return !match.colon && /:\s*$/.test(gap) ? NEAR_MISS : undefined;
    const isAlike = match.targets.some((name) => this.#evidence.fields.get(name)!.type === this.#field.type);
    return match.colon || (isAlike && !isText(this.#field)) ? this.#under(match, lead.start) : undefined;
  }

  /** By the words before the value in its own clause. */
  byLead(value: Stretch): Standing | undefined {
    const lead = leadOf(this.#page, value.start);
    const line = this.#page.slice(lead).trimEnd().split("\n").at(-1)!;
    // Clauses before this one set its scene, unless they have a figure of their own.
    const scene = /[^\d。.;:\n\t]*$/.exec(this.#page.before(lead.start, MAX_LABEL_LENGTH))![0];
    if (this.#isForeign(ELSEWHERE, scene + line)) return OFF_TOPIC;
    const isNearMiss = this.#hasOtherRole(line) || (ENDS_AS_LABEL.test(line) && resembles(this.#field, line));
    return this.#byLabelIn(lead) ?? (isNearMiss ? NEAR_MISS : undefined);
  }

  /** By a label that follows, as in 49.3万元由单位自筹. */
  bySequel(value: Stretch): Standing | undefined {
    const text = this.#page.after(value.end, 40);
    const link = LABEL_FOLLOWS.exec(text)?.[0].length;
    const match = link ? vocabularyOf(this.#evidence).labels.scan(text.slice(link))[0] : undefined;
    return link && match?.start === 0 ? this.#under(match, value.end + link) : undefined;
  }

  /** By the cell or word to the left, the column's header, or the line above. */
  byNeighbours(value: Stretch): Standing | undefined {
    const page = this.#page;
    const { labels } = vocabularyOf(this.#evidence);
    const lead = page.folded.slice(page.segmentAt(value.start).start, value.start);
    if (/\p{L}|\d/u.test(lead)) return undefined;
    const [left, headers] = [leftOf(page, value.start), headersOf(page, value.start)];
    const named = (stretches: Stretch[]): Standing | undefined => {
      const stretch = stretches.find((each) => labels.whole(page.slice(each)));
      return stretch && this.#under(labels.whole(page.slice(stretch))!, stretch.start);
    };
    const isNearMiss = (stretch: Stretch): boolean => {
      const text = page.slice(stretch);
      const holdsLabel = labels.scan(text).some((match) => match.targets.includes(this.#name));
      return (
        text.length <= MAX_LABEL_LENGTH &&
        !/:./.test(text) &&
        (holdsLabel || resembles(this.#field, text) || this.#hasOtherRole(text))
      );
    };
    const beside = named(left ? [left] : []) ?? (left && isNearMiss(left) ? NEAR_MISS : undefined);
    const header = named(headers);
    if (header?.label && this.#name.includes(".")) return header;
    // A column headed "Total" holds each line's total, not the document's.
    const mates = columnMates(page, value.start);
    const isListed = header?.label && mates.length > 0 && !named(mates);
    if (beside || header) return beside ?? (isListed ? {} : header);
    const above = [...headers.slice(-1), ...aboveOf(page, value.start)];
    return named(above) ?? (above.some(isNearMiss) ? NEAR_MISS : undefined);
  }

  /** By the section, such as a party's, that the field's label counts in. */
  bySection(value: Stretch, within: string[]): Standing | undefined {
    const party = headingOver(this.#page, value.start, partiesOn(this.#evidence, this.#page))?.targets[0];
    const isOwn = within.some((word) => foldLabel(word) === party);
    return isOwn ? undefined : held(`The value is not seen to stand under ${within[0]}.`);
  }

  /** By a party that is named just before a value or, in brackets, just after it. */
  byParty(value: Stretch): Standing | undefined {
    const { parties } = vocabularyOf(this.#evidence);
    const own = [...ownLabels(this.#field), this.#field.description ?? ""].flatMap((name) => parties.scan(name));
    if (own.length === 0 && this.#field.type !== "org") return undefined;
    const definition = /^\s?\([^()]{2,30}\)/.exec(this.#page.after(value.end, 34))?.[0] ?? "";
    const lead = this.#page.slice(leadOf(this.#page, value.start)).trimEnd().split("\n").at(-1)!;
    const named = parties.scan(definition)[0] ?? parties.scan(lead).at(-1);
    const isOther = named && !own.some(({ targets }) => targets[0] === named.targets[0]);
    return isOther ? held("The value stands under the name of another party.") : undefined;
  }
}

export function standingOf(evidence: Evidence, page: Page, name: string, value: Stretch): Standing {
  const inquiry = new Inquiry(evidence, page, name);
  const standing = inquiry.byLead(value) ?? inquiry.bySequel(value) ?? inquiry.byNeighbours(value) ?? {};
  const { within } = evidence.fields.get(name)!;
  if (standing.fault) return standing;
  if (within) return inquiry.bySection(value, within) ?? standing;
  return standing.label ? standing : (inquiry.byParty(value) ?? standing);
}
