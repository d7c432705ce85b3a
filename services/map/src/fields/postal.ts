// Tells business names and postal addresses from the other lines around them.

const either = (list: string): string => list.trim().split(/\s+/).join("|");

const LEGAL_FORM = either(String.raw`
  berhad bhd s/b sb plt p(?:te|ty|vt)\.?\s*ltd ltd limited l\.?l\.?[cp] inc incorporated corp corporation company co plc
  gmbh ag kg b\.?v n\.?v s\.?a\.?s? sarl s\.?r\.?l s\.?p\.?a oy ab`);
const LEGAL_ENDING = new RegExp(
  String.raw`(?:s[db0o]n[\s.,]*[b8]h[d0o]|(?<![a-z\d])(?:${LEGAL_FORM}))(?![a-z-])\.?|有?限(?:责任)?公司|公司|合伙企业|事务所`,
  "gi",
);
const TRADE = new RegExp(
  String.raw`\b(?:${either(`
    enterprises? trading restaurants? restoran kedai perniagaan syarikat hardware stationery supply supplies services?
    stores? shop mart (?:super|mini)?market pharmacy bakery caf[eé] coffee kitchen bistro hotel books? bookstores?
    motors? electrical florist group industries associates partners studio cent(?:re|er) house marketing holdings?
    international resources retail machinery engineering technolog(?:y|ies) solutions systems`)})\b|[店厂行院馆]$|超市|商场|中心|餐厅|酒店`,
  "gi",
);
const STREET = new RegExp(
  String.raw`\b(?:${either(String.raw`
    street st road rd avenue ave lane ln boulevard blvd highway hwy suite floor flr level unit block blk p\.?\s?o\.?\sbox
    j[l1i]n jl lorong lrg taman tmn persiaran lebuh\w* kawasan kampung seksyen tingkat rue`)})\b|stra(?:ß|ss)e|straat|jalan`,
  "i",
);
/** These name a branch as often as they start an address. */
const VENUE =
  /\b(?:drive|way|court|place|square|park|building|tower|plaza|mall|bandar|bangunan|wisma|batu|platz|weg)\b/i;
const HOUSE_NUMBER =
  /^(?:n[o0]|lot)(?![a-z]{3})[.:\s]*[a-z]{0,3}[-. ]?\d{1,5}(?!\d)|^[A-Z]{0,3}[-.]?[A-Z]?\d[\w&/. -]{0,10},\s*\p{L}/iu;
const CHINESE_STREET = /[省市区县镇].*[路街道巷号]|[路街道巷]\s*\d+\s*号/;
const POSTCODE =
  /(?<![\w(-])\d{5}(?![\d)-])[\s,.]*\p{L} ?\p{L}|\p{L}[\s,.]+\d{5,6}(?:-\d{4})?[.,]?$|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b\d{4} ?[A-Z]{2} \p{Lu}/u;

/** Where the last legal form in a text ends, or -1. A short one could be any word, so it must end the name. */
export function endOfLegalForm(text: string): number {
  const last = [...text.matchAll(LEGAL_ENDING)].findLast(({ 0: form, index }) => {
    const rest = text.slice(index + form.length);
    if (/^[\s.-]*(?:no|reg|id)\b/i.test(rest)) return false;
    return (
      form.length > 4 || /^[\s.,]*(?:[(]|$)|^\s*\d{5}/.test(rest) || (index > 0 && /^(?:co|ltd|inc)\.$|司$/i.test(form))
    );
  });
  return last ? last.index + last[0].length : -1;
}

export const namesTrade = (text: string): boolean => text.search(TRADE) >= 0;
export const hasPostcode = (text: string): boolean => POSTCODE.test(text);

const withoutLegalForm = (text: string): string => text.replace(/\(\w+\)|^司$/g, "").replace(LEGAL_ENDING, "");
export const isLegalFormOnly = (text: string): boolean =>
  /\p{L}/u.test(text) && !/[\p{L}\d]/u.test(withoutLegalForm(text));

/** The end of a name, such as "Trading Co. Ltd", with nothing that could be a name by itself. */
export const isNameTail = (text: string): boolean =>
  /^(?:[&(]|and\b)/i.test(text) || !/[\p{L}\d]/u.test(withoutLegalForm(text).replace(TRADE, ""));

export const isAddressLine = (text: string): boolean =>
  [STREET, HOUSE_NUMBER, CHINESE_STREET, POSTCODE].some((pattern) => pattern.test(text)) ||
  (VENUE.test(text) && /[\d,]/.test(text));
