// What Formwright knows of one language. See docs/languages.md.

/** Entries parted by commas or line ends. */
export type WordList = string;

export const entriesOf = (list: WordList | undefined): string[] =>
  (list ?? "").split(/\s*[,\n]\s*/).filter((entry) => entry !== "");

export type Concept =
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

export interface Pack {
  /** BCP 47. */
  language: string;
  /** Words that show a business document to be in this language. */
  common: WordList;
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
