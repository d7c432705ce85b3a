// Chinese identifiers with a check character: resident IDs, unified social credit codes and tax numbers.
import type { IdentifierType } from "@formwright/contracts/doubts";
import { squeeze } from "../fold.ts";
import { type Derivation, flawed, stretchesOf, type ValueType } from "./type.ts";

const USCC_ALPHABET = "0123456789ABCDEFGHJKLMNPQRTUWXY";

function isCreditCode(code: string): boolean {
  const digits = Array.from(code, (character) => USCC_ALPHABET.indexOf(character));
  if (digits.length !== 18 || digits.includes(-1)) return false;
  const sum = digits.slice(0, 17).reduce((total, digit, at) => total + digit * (3 ** at % 31), 0);
  return (sum + digits[17]!) % 31 === 0;
}

function isResidentId(id: string): boolean {
  const birth = /^\d{6}((?:19|20)\d\d)(\d\d)(\d\d)\d{3}[\dX]$/.exec(id)?.slice(1).join("-");
  if (!birth || !new Date(birth).toJSON()?.startsWith(birth)) return false;
  const sum = Array.from(id.slice(0, 17), (digit, at) => Number(digit) * 2 ** (17 - at)).reduce((a, b) => a + b);
  return "10X98765432"[sum % 11] === id[17];
}

/** In one piece, or in groups as people write long numbers. */
const CANDIDATE =
  /(?<![A-Za-z\d*])(?:[A-Za-z\d*×]{15,20}|\d{6} \d{8} \d{3}[\dXx]|(?:[A-Z\d]{4} ){4}[A-Z\d]{2}|(?:[A-Z\d] ){17}[A-Z\d])(?![A-Za-z\d*])/g;
const MIN_DIGITS = 6;

function identifier(type: IdentifierType, passes: (id: string) => boolean, hasNoCheck?: RegExp): ValueType {
  const derive = (printed: string): Derivation => {
    const text = squeeze(printed).toUpperCase().replaceAll("×", "X");
    const runs = text.replace(/(?<=\w)-(?=\w)/g, "").match(/[A-Z\d*]{8,}/g) ?? [];
    const [id] = runs;
    if (!id || !/\d/.test(id)) return flawed(null, "no_identifier", { type });
    if (/\*|X{4}/.test(id) && !passes(id)) return flawed(id, "identifier_masked", { type });
    if (runs.some((run) => run !== id)) return flawed(id, "several_identifiers", { type });
    if (passes(id)) return { value: id, proven: true };
    if (hasNoCheck?.test(id)) return { value: id };
    return flawed(id, id.length === 18 ? "check_digit" : "identifier_length", { type });
  };
  return {
    find: (_field, text) =>
      stretchesOf(text, CANDIDATE).filter(
        ({ start, end }) => text.slice(start, end).replace(/\D/g, "").length >= MIN_DIGITS,
      ),
    derive: (_field, printed) => derive(printed),
  };
}

export const residentIds = identifier("cn_id", isResidentId);
export const creditCodes = identifier("cn_uscc", isCreditCode);
/** A sole trader's tax number may be a resident ID. Older numbers have 15 or 20 characters and no check. */
export const taxIds = identifier(
  "cn_tax_id",
  (id) => isCreditCode(id) || isResidentId(id),
  /^\d{6}(?:[A-Z\d]{9}|[A-Z\d]{14})$/,
);
