// The issuer's name and address, printed at the top of a document with no label.
import type { Field } from "@formwright/contracts/form";
import { findValues, isText } from "@formwright/forms/values";
import { heightOf, overlapX } from "@formwright/page/geometry";
import { Excerpt } from "../sheet/excerpt.ts";
import { gapBelow } from "../sheet/sheet.ts";
import type { LabelledSheet } from "./anchors.ts";
import { doubted, type Finding, Rank } from "./finding.ts";
import { isAddress } from "./plan.ts";
import { endOfLegalForm, hasPostcode, isAddressLine, isNameTail, namesTrade } from "./postal.ts";
import { HAN } from "./vocabulary.ts";

const MAX_LINES = 14;
const MAX_ADDRESS_LINES = 6;
const MAX_LINES_AFTER_POSTCODE = 2;
const TITLE =
  /^\W*(?:(?:simplified|tax|cash|sales?|official|commercial|pro ?forma|customer|guest|merchant|original|duplicate|credit|retail|invoice|receipt|bill|copy|note|check|statement|quotation|rechnung|facture|factuur|posted|paid|welcome|thank|you|logo)\W*)+$|^.{0,6}(?:发票|收据|小票|凭证|清单|账单|结账单|销售单|存根|联)$|^欢迎光临\W*$/i;
const CONTACT =
  /\b(?:te[l1i](?:ephone|efon)?|phone|ph|fax|h\/?p|mobile|e-?mail|whatsapp|website|hotline|gst|sst|vat|br ?no|roc|(?:co|company|reg)\.? ?(?:no|reg))(?![a-z])|\bgst|www\.|\S+@\S+\.|https?:|电话|传真|^\(?\+?\d{2,4}\)?[- ]+\d{3,4}[- ]?\d{4}\b/i;
const REGISTRATION =
  /[\s,]*(?:[(（<[]\s*(?:co\w*\.? ?(?:no|reg)[^\d]{0,8})?[A-Z]{0,3} ?\d{5,}[\s-]*\w?\s*[)）>\]]?|\b[A-Z]{0,2}\d{5,}-[A-Z]\)?)\W*$/i;
const INTRODUCTION = /^\W*(?:welcome to|(?:owned|operated|managed) by|欢迎光临)\W*/i;
const ABOUT_ANOTHER = /^\W*(?:licen[sc]ee|formerly|a member|member of|subsidiary|a division|powered by)/i;

export function findInLetterhead(sheet: LabelledSheet, field: Field): Finding | null {
  const runs = topRuns(sheet);
  if (!isText(field) || field.pattern) return firstOfType(runs, field);
  const name = nameIn(runs);
  return isAddress(field) ? addressIn(runs, name?.value.at(-1)) : name;
}

/** The runs at the top of the sheet, other than those in the block of another party. */
function topRuns(sheet: LabelledSheet): Excerpt[] {
  const heads = sheet.anchors
    .filter(({ stance, exact, targets }) => stance === "label" && exact && targets.some((target) => target.kind === "head"))
    .map(({ label }) => label.box);
  const isHeaded = ({ box }: Excerpt): boolean =>
    heads.some(
      (head) => box[3] > head[1] + heightOf(head) / 2 && box[1] < head[3] + 7 * heightOf(head) && box[2] > head[0] && box[0] < head[2] + 6 * heightOf(head),
    );
  return sheet.lines
    .slice(0, MAX_LINES)
    .flatMap(joinNearRuns)
    .filter((run) => !isHeaded(run));
}

function joinNearRuns(line: Excerpt): Excerpt[] {
  const groups: Excerpt[][] = [];
  for (const run of line.runs) {
    const last = groups.at(-1)?.at(-1);
    if (last && run.box[0] - last.box[2] < 2 * Math.min(heightOf(run.box), heightOf(last.box)))
      groups.at(-1)!.push(run);
    else groups.push([run]);
  }
  return groups.map((group) => Excerpt.join(group, " "));
}

function firstOfType(runs: Excerpt[], field: Field): Finding | null {
  const [first, second] = runs.flatMap((run) =>
    findValues(field, run.text).map(({ start, end }) => run.slice(start, end)),
  );
  if (!first) return null;
  return doubted({ value: [first], rank: Rank.unlabelled }, second && "The letterhead holds several such values.");
}

const isUnder = (upper: Excerpt, lower: Excerpt): boolean =>
  overlapX(upper.box, lower.box) > 0 && gapBelow(upper.box, lower.box) > -0.6 && gapBelow(upper.box, lower.box) < 1.6;

function trimName(run: Excerpt): Excerpt {
  const name = run.slice(INTRODUCTION.exec(run.text)?.[0].length ?? 0, run.text.replace(REGISTRATION, "").length);
  const end = endOfLegalForm(name.text);
  const isBranch = HAN.test(name.text) && !/^\s/.test(name.text.slice(end));
  return name.slice(
    Math.max(name.text.search(/[\p{L}\p{N}]/u), 0),
    end > 0 && !isBranch ? end : name.text.replace(/[\s*=-]+$/, "").length,
  );
}

function mayBeName(run: Excerpt): boolean {
  const { text } = trimName(run);
  if (TITLE.test(text) || ABOUT_ANOTHER.test(text) || /[:：]|\d{4}/.test(text) || CONTACT.test(text)) return false;
  return (text.match(/\p{L}/gu)?.length ?? 0) >= 3 && (endOfLegalForm(text) > 0 || !isAddressLine(text));
}

function nameIn(runs: Excerpt[]): Finding | null {
  const names = runs.filter(mayBeName);
  const address = runs.findIndex((run) => isAddressLine(run.text) && !names.includes(run));
  const aboveAddress = address < 0 ? names.slice(0, 3) : names.filter((run) => runs.indexOf(run) < address);
  const hasLegalForm = (run: Excerpt): boolean => endOfLegalForm(trimName(run).text) > 0;
  const registered = aboveAddress.find(hasLegalForm) ?? names.find(hasLegalForm);
  const isRegistered = (run: Excerpt): boolean =>
    REGISTRATION.test(run.text) ||
    runs.some((next) => isUnder(run, next) && next.text.replace(REGISTRATION, "") === "");
  const chosen =
    registered ??
    aboveAddress.find(isRegistered) ??
    aboveAddress.findLast((run) => namesTrade(run.text)) ??
    aboveAddress.findLast((run) => address >= 0 && isUnder(run, runs[address]!)) ??
    names[0];
  if (!chosen) return null;
  const above = names.findLast((run) => isUnder(run, chosen));
  const isTail =
    isNameTail(trimName(chosen).text) ||
    /^[&(]/.test(chosen.text) ||
    /(?:&|\band|\bdan)$/i.test(above?.text ?? "");
  const value = (above && isTail ? [above, chosen] : [chosen]).map((run) =>
    run === chosen && isTail
      ? run.slice(0, run.text.replace(REGISTRATION, "").length)
      : run === chosen
        ? trimName(run)
        : run,
  );
  const isSure = registered
    ? aboveAddress.includes(registered) || !aboveAddress.length
    : isRegistered(chosen) ||
      (address >= 0 && (aboveAddress.length === 1 || namesTrade(chosen.text))) ||
      (namesTrade(chosen.text) && chosen === names[0]);
  return doubted({ value, rank: Rank.unlabelled }, isSure ? undefined : "Another line at the top could be the name.");
}

function trimAddress(run: Excerpt): Excerpt {
  const contact = run.text.search(CONTACT);
  const start = /^(?:address|add|addr|地\s*址)\s*[:：]/i.exec(run.text)?.[0].length ?? 0;
  return run.slice(start, contact < 0 ? undefined : run.text.slice(0, contact).replace(/[\s(|]+$/, "").length);
}

function addressIn(runs: Excerpt[], name: Excerpt | undefined): Finding | null {
  const isAddressRun = (run: Excerpt): boolean => {
    const { text } = trimAddress(run);
    return isAddressLine(text.replace(REGISTRATION, "")) && !/[:：]\s*\S*\d{6}/.test(text) && endOfLegalForm(text) < 0;
  };
  const afterName = name ? runs.filter((run) => gapBelow(name.box, run.box) > -0.6) : runs;
  const first = afterName.find(isAddressRun) ?? runs.find(isAddressRun);
  if (!first) return null;
  const block = [first];
  for (const run of runs.slice(runs.indexOf(first) + 1)) {
    if (!isUnder(block.at(-1)!, run)) continue;
    const { text } = trimAddress(run);
    const ends = !/\p{L}{2}|^\d{5}\W*$/u.test(text) || TITLE.test(text) || /[:：]|\d{7}|\d[/.-]\d\d[/.-]\d/.test(text);
    if (ends || block.length === MAX_ADDRESS_LINES) break;
    block.push(run);
    if (text !== run.text) break;
  }
  const lines = block.map(trimAddress);
  const end = endOfAddress(lines.map((line) => line.text));
  const isClosed =
    lines.slice(0, end).some((line) => hasPostcode(line.text) || HAN.test(line.text)) || end === lines.length;
  return doubted(
    { value: lines.slice(0, end), rank: Rank.unlabelled },
    isClosed ? undefined : "It is not clear where the address ends.",
  );
}

/** After the line with the postcode, only a state or a country may follow. */
function endOfAddress(lines: string[]): number {
  const postcode = lines.findLastIndex(hasPostcode);
  let end = (postcode < 0 ? lines.findLastIndex(isAddressLine) : postcode) + 1;
  const isPlace = (text: string): boolean =>
    /^[\p{L} .,'()]+$/u.test(text) && text.split(/\s+/).length <= 5 && !namesTrade(text) && !text.startsWith("(");
  while (
    end < lines.length &&
    !HAN.test(lines[end]!) &&
    isPlace(lines[end]!) &&
    (end <= postcode + 1 || /,$/.test(lines[end - 1]!))
  )
    end++;
  return Math.max(end, 1);
}
