// The issuer's name and address, printed at the top of a document with no label.
import type { Field } from "@formwright/contracts/form";
import { bare, HAN } from "@formwright/forms/fold";
import { isText } from "@formwright/forms/values";
import { heightOf, overlapX, runsOf, widthOf } from "@formwright/page/geometry";
import { Excerpt } from "../sheet/excerpt.ts";
import { gapBelow } from "../sheet/sheet.ts";
import type { LabelledSheet } from "./anchors.ts";
import { type Anchor, doubted, type Finding, valuesIn } from "./finding.ts";
import { isAddress } from "./plan.ts";
import { endOfLegalForm, hasPostcode, isAddressLine, isNameTail, namesTrade } from "./postal.ts";
import { Rank } from "./rank.ts";

const MAX_LINES = 16;
const MAX_FOOT_LINES = 8;
/** A lone Chinese line this short, with no word for a trade, is more likely a place or a title than a business. */
const MAX_PLACE_NAME = 5;
const MAX_RUN_LENGTH = 200;
const MAX_ADDRESS_LINES = 7;
const MAX_LINES_AFTER_POSTCODE = 2;
/** How far another party's block reaches from its head, in text heights. */
const PARTY_BLOCK = 7;

const TITLE =
  /^\W*(?:(?:simplified|tax|cash|sales?|official|commercial|pro ?forma|customer|guest|merchant|original|duplicate|credit|retail|[il]nvo[il]ce|rece[il]pt|bill|copy|note|check|statement|quotation|rechnung|facture|factuur|posted|paid|welcome|thank|you|logo|re-?print|table|order|dine in|take ?away)\W*)+$|^.{0,8}(?:发票|收据|小票|客票|凭证|清单|账单|销售单|行程单|存根|联)(?:[(（].*)?$|^欢迎光临\W*$/i;
const CONTACT =
  /\b(?:te[l1i](?:ephone|efon)?|phone|ph|fax|h\/?p|mobile|e-?mail|whatsapp|website|hotline|gst|sst|vat|br ?no|roc|(?:co|company|reg)\.? ?(?:no|reg))(?![a-z])|\bgst|\b[tf] ?:|www\.|\S+@\S+\.|https?:|电话|传真|(?<![\d-])\(?\+?\d{2,4}\)? ?- ?\d{3,4}[- ]?\d{4}\b/i;
/** A company's number in the register, and whatever follows it. */
const REGISTRATION =
  /[\s,]*(?:[(（<[]\s*(?:(?:co\w*|reg|roc)[^\d]{0,10})?[A-Z]{0,3} ?\d{5,}|\b[A-Z]{0,3}\d{5,}(?: ?- ?)?[A-Z]\b|^[A-Z]{0,2}\d{6,}$).*$/i;
const INTRODUCTION = /^\W*(?:welcome to|(?:\w+ ){1,3}by\b|欢迎光临)\W*/i;
const GREETING = /\b(?:thanks?|welcome|please|hours|open|daily|counter|cashier|receipt|invoice)\b/i;
const ABOUT_ANOTHER = /^\W*(?:licen[sc]ee|formerly|a member|member of|subsidiary|a division|powered by|thank|tq\b)/i;

export function findInLetterhead(sheet: LabelledSheet, field: Field): Finding | null {
  const runs = topRuns(sheet);
  if (!isText(field) || field.pattern) {
    const [first, second] = runs.flatMap((run) => valuesIn(run, field));
    return first ? unlabelled([first], second && "The letterhead holds several such values.") : null;
  }
  const address = runs.find(startsAddress);
  if (isAddress(field)) return address ? addressFrom(address, runs) : null;
  const labels = new Set(
    sheet.anchors.filter(({ stance, rest }) => stance === "label" && !rest.text).map(({ label }) => label.start),
  );
  const name = nameIn(
    runs.filter(({ start }) => !labels.has(start)),
    address,
  );
  if (!name) return nameAtFoot(sheet);
  const mayBeAddressee = field.means && !sheet.anchors.some(isPartyHead) && namesAnother(sheet, name);
  return mayBeAddressee ? doubted(name, "Two companies are named, and neither is labelled.") : name;
}

function nameAtFoot({ lines }: LabelledSheet): Finding | null {
  const name = lines
    .slice(-MAX_FOOT_LINES)
    .flatMap(({ runs }) => runs)
    .findLast((run) => run.text.length <= MAX_RUN_LENGTH && hasLegalForm(run) && mayBeName(run));
  return name ? unlabelled([trimName(name)], "The name stands at the foot of the page, with no label.") : null;
}

const isPartyHead = ({ stance, exact, targets }: Anchor): boolean =>
  stance === "label" && exact && targets.some(({ kind }) => kind === "head");

function namesAnother({ lines }: LabelledSheet, { value }: Finding): boolean {
  const own = bare(value[0]!.text).slice(0, 6);
  return lines.some(({ runs }) =>
    runs.some(
      (run) =>
        run.text.length <= MAX_RUN_LENGTH &&
        hasLegalForm(run) &&
        mayBeName(run) &&
        !value.some((part) => run.offsets.includes(part.start)) &&
        !bare(run.text).includes(own),
    ),
  );
}

const unlabelled = (value: Excerpt[], doubt?: string): Finding => doubted({ value, rank: Rank.unlabelled }, doubt);

/** The runs at the top of the sheet, other than those in the block of another party. */
function topRuns(sheet: LabelledSheet): Excerpt[] {
  const heads = sheet.anchors.filter(isPartyHead).map(({ label }) => label.box);
  const isHeaded = ({ box }: Excerpt): boolean =>
    heads.some((head) => {
      const reach = PARTY_BLOCK * heightOf(head);
      return (
        box[3] > head[1] + heightOf(head) / 2 &&
        box[1] < head[3] + reach &&
        box[2] > head[0] &&
        box[0] < head[2] + reach
      );
    });
  const isNear = ({ box }: Excerpt, last: Excerpt): boolean =>
    box[0] - last.box[2] < 2 * Math.min(heightOf(box), heightOf(last.box));
  const { lines } = sheet;
  const end = lines.findIndex(
    ({ text }, at) => at >= MAX_LINES && !isAddressLine(text) && !lines[at - 1]!.text.endsWith(","),
  );
  return lines
    .slice(0, end < 0 ? undefined : Math.min(end, MAX_LINES + MAX_ADDRESS_LINES))
    .flatMap((line) => runsOf(line.runs, isNear).map((group) => Excerpt.join(group, " ")))
    .filter((run) => run.text.length <= MAX_RUN_LENGTH && !isHeaded(run));
}

const isUnder = (upper: Excerpt, lower: Excerpt): boolean =>
  overlapX(upper.box, lower.box) > 0 && gapBelow(upper.box, lower.box) > -0.6 && gapBelow(upper.box, lower.box) < 1.6;

function trimName(run: Excerpt): Excerpt {
  const name = run.slice(INTRODUCTION.exec(run.text)?.[0].length ?? 0, run.text.replace(REGISTRATION, "").length);
  const end = endOfLegalForm(name.text);
  const goesOnToBranch = HAN.test(name.text) && !/^\s/.test(name.text.slice(end));
  const start = Math.max(name.text.search(/[\p{L}\p{N}&(]/u), 0);
  return name.slice(start, end > 0 && !goesOnToBranch ? end : name.text.replace(/[\s*=-]+$/, "").length);
}

const hasLegalForm = (run: Excerpt): boolean => endOfLegalForm(trimName(run).text) > 0;

function mayBeName(run: Excerpt): boolean {
  const { text } = trimName(run);
  if (TITLE.test(text) || ABOUT_ANOTHER.test(run.text) || /[:：]|\d{4}|\d\.\d\d/.test(text) || CONTACT.test(text))
    return false;
  return /\p{L}.*\p{L}.*\p{L}/u.test(text) && !startsAddress(run);
}

function nameIn(runs: Excerpt[], address: Excerpt | undefined): Finding | null {
  const names = runs.filter(mayBeName);
  const above = address ? names.filter((run) => runs.indexOf(run) < runs.indexOf(address)) : names.slice(0, 4);
  const isNumbered = (run: Excerpt): boolean =>
    REGISTRATION.test(run.text) ||
    runs.some((next) => isUnder(run, next) && next.text.replace(REGISTRATION, "") === "");
  const isTrade = (run: Excerpt): boolean => namesTrade(run.text);
  const registered =
    above.find(hasLegalForm) ??
    above.find(isNumbered) ??
    (above.some(isTrade) ? undefined : names.find((run) => hasLegalForm(run) && REGISTRATION.test(run.text)));
  const chosen =
    registered ??
    above.findLast(isTrade) ??
    above.findLast((run) => address !== undefined && isUnder(run, address)) ??
    above.find((run) => !HAN.test(run.text) || (run.text.length > MAX_PLACE_NAME && !/\d/.test(run.text))) ??
    names.find(hasLegalForm);
  if (!chosen) return null;
  const value = withWrappedLines(chosen, names);
  const rivals = above.filter((run) => !value.includes(run) && (isTrade(run) || !isTrade(chosen)));
  const isSure = registered
    ? !mayStartAbove(value[0]!, names)
    : above.includes(chosen) && !rivals.length && (address || isTrade(chosen));
  return unlabelled(
    value.map(trimName),
    isSure ? undefined : "Another line at the top could be the name, or part of it.",
  );
}

function withWrappedLines(chosen: Excerpt, names: Excerpt[]): Excerpt[] {
  const goesOn = (upper: Excerpt, lower: Excerpt): boolean =>
    isUnder(upper, lower) && (isNameTail(trimName(lower).text) || /(?:&|\band|\bdan)$/i.test(upper.text));
  const before = names.findLast((run) => goesOn(run, chosen));
  const after = hasLegalForm(chosen)
    ? undefined
    : names.find((run) => !run.text.startsWith("(") && goesOn(chosen, run));
  return [before, chosen, after].filter((run) => run !== undefined);
}

/** A short line under a much longer one in the same type may be the end of a name that wraps. */
function mayStartAbove(run: Excerpt, names: Excerpt[]): boolean {
  const above = names.findLast((one) => isUnder(one, run));
  const isSameType =
    above &&
    Math.abs(heightOf(above.box) / heightOf(run.box) - 1) < 0.15 &&
    /\p{Ll}/u.test(above.text) === /\p{Ll}/u.test(run.text);
  return isSameType === true && widthOf(above!.box) > 1.2 * widthOf(run.box) && !hasLegalForm(above!);
}

function trimAddress(run: Excerpt): Excerpt {
  const contact = run.text.search(CONTACT);
  const start = /^(?:address|add|addr|地\s*址)\s*[:：]/i.exec(run.text)?.[0].length ?? 0;
  return run.slice(start, contact < 0 ? undefined : run.text.slice(0, contact).replace(/[\s(|]+$/, "").length);
}

function startsAddress(run: Excerpt): boolean {
  const { text } = trimAddress(run);
  if (namesTrade(text) && !/[\d,]/.test(text)) return false;
  const isNumberedName = REGISTRATION.test(text) && !hasPostcode(text.replace(REGISTRATION, ""));
  return (
    isAddressLine(text) &&
    !isNumberedName &&
    !/\d{7}|(?:invoice|order|bill|receipt|date)\b.*[:#]/i.test(text) &&
    !hasLegalForm(run)
  );
}

function addressFrom(first: Excerpt, runs: Excerpt[]): Finding {
  const block = withLeadingLines(first, runs);
  for (const run of runs.slice(runs.indexOf(first) + 1)) {
    const last = block.at(-1)!;
    if (!isUnder(last, run)) continue;
    if (CONTACT.test(last.text) || block.length === MAX_ADDRESS_LINES || !mayBeInAddress(trimAddress(run).text)) break;
    block.push(run);
  }
  const texts = block.map((run) => trimAddress(run).text);
  const end = endOfAddress(texts);
  const isClosed = end === texts.length || texts.slice(0, end).some((text) => hasPostcode(text) || HAN.test(text));
  return unlabelled(
    block.slice(0, end).map(trimAddress),
    isClosed ? undefined : "It is not clear where the address ends.",
  );
}

/** An address may start with lines that have none of an address's usual words. */
function withLeadingLines(first: Excerpt, runs: Excerpt[]): Excerpt[] {
  const before = runs.findLast((run) => isUnder(run, first));
  if (!before || !runs.slice(0, runs.indexOf(before)).some(mayBeName)) return [first];
  const { text } = before;
  const mayLead = mayBeInAddress(text) && !CONTACT.test(text) && !REGISTRATION.test(text) && !hasLegalForm(before);
  const leads =
    /,|^[A-Z]{0,2}[- ]?\d{1,4}[A-Z]?\b.*\p{L}{3}/u.test(text) || (/^\d{5}/.test(first.text) && !namesTrade(text));
  return mayLead && leads ? [...withLeadingLines(before, runs), first] : [first];
}

const mayBeInAddress = (text: string): boolean =>
  /\p{L}{2}|^\d{5}\W*$/u.test(text) &&
  !TITLE.test(text) &&
  !GREETING.test(text) &&
  !/\d{7}|\d[/.-]\d\d[/.-]\d{2}|^\(/.test(text) &&
  text.replace(REGISTRATION, "") !== "" &&
  (!/[:：]/.test(text) || isAddressLine(text));

const isPlaceName = (text: string): boolean =>
  /^[\p{Script=Latin} .,'_()-]+$/u.test(text.replace(/(?<=\p{L})\d(?=\p{L})/gu, "")) &&
  text.split(/\s+/).length <= 5 &&
  !namesTrade(text);

/** After the line with the postcode, only a state or a country may follow. */
function endOfAddress(lines: string[]): number {
  const postcode = lines.findIndex(hasPostcode);
  const last = postcode < 0 ? lines.findLastIndex(isAddressLine) : lines.findLastIndex(hasPostcode);
  const goesOn = (at: number): boolean => {
    if (!isPlaceName(lines[at]!))
      return (postcode < 0 && lines[at]!.includes(",")) || (lines[at - 1]!.endsWith(",") && isAddressLine(lines[at]!));
    const isAfterStop = /\p{L}{3}\.$/u.test(lines[at - 1]!) && !/^\S+$/.test(lines[at]!);
    return lines[at - 1]!.endsWith(",") || (at <= last + (postcode < 0 ? 1 : MAX_LINES_AFTER_POSTCODE) && !isAfterStop);
  };
  let end = last + 1;
  while (end < lines.length && goesOn(end)) end++;
  return Math.max(end, 1);
}
