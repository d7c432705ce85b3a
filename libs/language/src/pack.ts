// What Formwright knows of one language. See docs/languages.md.

/** Entries parted by commas or line ends. */
export type WordList = string;

export const entriesOf = (list: WordList | undefined): string[] =>
  (list ?? "").split(/\s*[,\n]\s*/).filter((entry) => entry !== "");

export type Concept =
  // Inside sentences. `wordBefore` and `wordAfter` show where a name ends in a script without spaces.
  | "negation"
  | "rangeStart"
  | "signHere"
  | "copula"
  | "introduction"
  | "moneyHeading"
  | "seeList"
  | "amended"
  | "alteration"
  | "command"
  | "example"
  | "boundBefore"
  | "roughly"
  | "boundAfter"
  | "countUnit"
  | "wordBefore"
  | "wordAfter"
  // Sums.
  | "total"
  | "finalTotal"
  | "subtotal"
  | "tax"
  | "taxIncluded"
  | "taxExcluded"
  | "discount"
  | "rounding"
  | "tip"
  | "tender"
  | "change"
  | "itemCount"
  | "creditMark"
  // Lines of a table that are not rows.
  | "carried"
  | "continued"
  | "pageNumber"
  | "endOfList"
  // Parties.
  | "legalForm"
  | "organisation"
  | "person"
  | "personTitle"
  | "jobTitle"
  | "street"
  | "contact"
  | "registration"
  | "buyer"
  | "seller"
  | "otherParty"
  // Kinds of document.
  | "documentTitle"
  | "creditNote"
  | "refund"
  | "void"
  | "amendmentTitle"
  // Text that is not a value.
  | "greeting"
  | "placeholder"
  | "instruction"
  | "label"
  | "stopWord"
  // Time.
  | "amendment"
  | "otherPeriod"
  | "rangeJoin";

/** Words that are part of how a value is written. Value types build their patterns from these. */
export interface Notation {
  yes: WordList;
  no: WordList;
  notApplicable: WordList;
  /** How the text starts that a blank form prints in a value's place. */
  prompt: WordList;
  /** What stands in brackets where a signature or seal is to go. */
  signHere: WordList;
  /** Of a telephone number. */
  extension: WordList;
  minusBefore: WordList;
  minusAfter: WordList;
  /** After an amount whose sign depends on whose books it is in. */
  debitMark: WordList;
  /** Makes a number a bound or an estimate. */
  approximate: WordList;
  /** May stand beside an amount without changing it. */
  besideAmount: WordList;
  /** After a price. */
  each: WordList;
  /** Units that may touch a count: 12pcs. */
  measure: WordList;
  /** After these, a power is a metric prefix: 千克. */
  prefixedUnit: WordList;
  /** Months and powers of any pack that are as often something else in this language. */
  homonym: WordList;
  perPeriod: WordList;
  /** The parts of unit notes: "UNIT_LABEL UNIT_IS euros", "AMOUNTS UNIT_IN thousands UNIT_OF euros", "千円 UNIT_AFTER". */
  unitLabel: WordList;
  unitIs: WordList;
  amounts: WordList;
  unitIn: WordList;
  unitOf: WordList;
  unitAfter: WordList;
  /** Shows a note to be about what stands above it. */
  above: WordList;
  footnote: WordList;
  /** After a day's number. */
  ordinal: WordList;
  /** Between day, month and year. */
  dateFiller: WordList;
  yearMark: WordList;
  monthMark: WordList;
  dayMark: WordList;
  /** Before a period's first day, after it, and after its last day. */
  since: WordList;
  onward: WordList;
  through: WordList;
  /** Numbered headings: "SECTION_BEFORE 3 SECTION_AFTER" and "ANNEX 3". */
  sectionBefore: WordList;
  sectionAfter: WordList;
  annex: WordList;
}

export interface Pack {
  /** BCP 47. */
  language: string;
  /** Words that show a business document to be in this language. */
  common: WordList;
  /** One entry a month, with spaces between its spellings. */
  months?: WordList;
  /** Likewise, from Monday, with the full name first. */
  weekdays?: WordList;
  /** By the year before the era's first. */
  eras?: Record<number, WordList>;
  /** By ISO 4217 code, or by one of the names that several currencies share: dollar, peso, yuan. */
  currencies?: Record<string, WordList>;
  /** By power of ten. */
  powers?: Record<number, WordList>;
  /** As addresses print them, by ISO 3166 code. */
  countries?: Record<string, WordList>;
  notation: Partial<Notation>;
  /** For each `means`, the labels or column headers usually printed for it, best first. */
  labels: Record<string, WordList>;
  /** Words that labels use for one another. A key names the same thing in every pack. */
  synonyms: Record<string, WordList>;
  /**
   * An entry in capitals (AG) is found only in capitals. A star stands for the rest of a compound (*straße). A space
   * may be printed as a space, as punctuation or not at all.
   */
  words: Partial<Record<Concept, WordList>>;
}
