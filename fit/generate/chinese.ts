// Chinese values that a template cannot make: check characters and amounts in capitals.
const CODE_ALPHABET = "0123456789ABCDEFGHJKLMNPQRTUWXY";

const weighted = (body: string, weight: (at: number) => number): number =>
  Array.from(body).reduce((sum, character, at) => sum + CODE_ALPHABET.indexOf(character) * weight(at), 0);

export const residentId = (body: string): string => body + "10X98765432"[weighted(body, (at) => 2 ** (17 - at)) % 11];

export const creditCode = (body: string): string =>
  body + CODE_ALPHABET[(31 - (weighted(body, (at) => 3 ** at % 31) % 31)) % 31];

/** For amounts from 1 to under 100 million. */
export function inCapitals(amount: number): string {
  const digits = Array.from(String(Math.round(amount * 100)));
  return digits
    .map((digit, at) => "零壹贰叁肆伍陆柒捌玖"[Number(digit)]! + "分角元拾佰仟万拾佰仟"[digits.length - 1 - at])
    .join("")
    .replace(/零角零分$/, "整")
    .replace(/零分$/, "")
    .replace(/零[仟佰拾角]/g, "零")
    .replace(/零+/g, "零")
    .replace(/零([万元])/g, "$1");
}
