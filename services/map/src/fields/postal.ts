// Tells business names and postal addresses from the other lines around them.

const LEGAL_FORM = String.raw`s[db]n\.?\s*[,.]?\s*bhd|berhad|bhd|s/b|sb|plt|pte\.?\s*ltd|pty\.?\s*ltd|pvt\.?\s*ltd|ltd|limited|l\.?l\.?[cp]|inc|incorporated|corp|corporation|company|co|plc|gmbh|ag|kg|b\.?v|n\.?v|s\.?a\.?s?|sarl|s\.?r\.?l|s\.?p\.?a|oy|ab`;
const LEGAL_ENDING = new RegExp(
  String.raw`(?:(?<![a-z])(?:${LEGAL_FORM})|sdn\.?\s*bhd)(?![a-z-])\.?|有限(?:责任)?公司|公司|合伙企业|事务所`,
  "gi",
);
const LEGAL_FORM_ONLY = new RegExp(
  String.raw`^(?:[(（]\w+[)）]\s*|&\s*)?(?:(?:${LEGAL_FORM})[.,\s]*)+$|^(?:有?限?责?任?公)?司$`,
  "i",
);
const TRADE =
  /\b(?:enterprises?|trading|restaurants?|restoran|kedai|perniagaan|syarikat|hardware|stationery|supply|supplies|services?|stores?|shop|mart|(?:super)?market|pharmacy|bakery|caf[eé]|coffee|kitchen|bistro|hotel|books?|bookstore|motors?|electrical|florist|group|industries|associates|partners|studio|cent(?:re|er)|house)\b|[店厂行院馆]$|超市|商场|中心|餐厅|酒店/i;
const STREET =
  /\b(?:street|st|road|rd|avenue|ave|lane|ln|drive|dr|boulevard|blvd|way|highway|hwy|court|place|square|park|suite|floor|flr|level|unit|block|blk|building|tower|plaza|mall|p\.? ?o\.? box|jalan|jln|lorong|lrg|taman|tmn|bandar|persiaran|lebuh\w*|kawasan|kampung|kg|seksyen|tingkat|bangunan|wisma|batu|rue|platz)\b|stra(?:ß|ss)e|straat|jalan|^(?:no|lot)\b[.:\s]*[a-z]{0,3}[-. ]?\d|^(?:no|lot)\.?\d|[省市区县镇].*[路街道巷号]|[路街道巷]\s*\d+\s*号/i;
const POSTCODE =
  /(?<![\d(-])\d{5}(?![\d)-])[\s,.]*\p{L}{2}|\p{L}[\s,.]+\d{5,6}(?:-\d{4})?[.,]?$|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b\d{4} ?[A-Z]{2} \p{Lu}/u;

/** Where the last legal form in a text ends, or -1. */
export function endOfLegalForm(text: string): number {
  const last = [...text.matchAll(LEGAL_ENDING)].findLast(({ 0: form, index }) => {
    const rest = text.slice(index + form.length);
    return !/^[\s.-]*(?:no|reg|id)\b/i.test(rest) && (form.length > 4 || /^[\s.,]*(?:[(\d]|$)/.test(rest));
  });
  return last ? last.index + last[0].length : -1;
}

export const isLegalFormOnly = (text: string): boolean => LEGAL_FORM_ONLY.test(text.trim());
export const namesTrade = (text: string): boolean => TRADE.test(text);
export const hasPostcode = (text: string): boolean => POSTCODE.test(text);

export const isAddressLine = (text: string): boolean =>
  STREET.test(text) || hasPostcode(text) || /^[A-Z]{0,2}-?\d[\w&/ -]{0,10},\s*\p{L}/u.test(text);

/** The end of a name, such as "Trading Co. Ltd", with nothing that could be a name by itself. */
export const isNameTail = (text: string): boolean =>
  !/\p{L}/u.test(text.replace(/\(\w+\)/g, "").replace(LEGAL_ENDING, "").replace(new RegExp(TRADE, "gi"), ""));
