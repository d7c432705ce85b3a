// The text of one paragraph as Word shows it, with all tracked changes accepted.
import { isPictureFont, mend, pictureCharacter, raisedDigits, TICKED, UNTICKED } from "../characters.ts";
import { attribute, child, childrenOf, descendants, textOf, type XmlElement } from "../xml.ts";
import { isOn, type Styles, valueOf } from "./styles.ts";

export interface Inline {
  text: string;
  /** The contents of text boxes that are anchored in the paragraph. */
  boxes: XmlElement[];
  pageBreak?: "before" | "after";
}

const WRAPPERS = new Set(
  "ins moveTo hyperlink smartTag customXml fldSimple sdtContent dir bdo oMath oMathPara ruby rubyBase".split(" "),
);
/** Text that is struck out would run into its correction. */
const LEFT_OUT = ["vanish", "strike", "dstrike"];
const MARKS: Record<string, string> = { tab: "\t", ptab: "\t", cr: "\n", br: "\n", noBreakHyphen: "-" };

/** Children with their wrappers taken off. Content that is offered in two notations is taken once. */
export function contentOf(parent: XmlElement | undefined): XmlElement[] {
  return childrenOf(parent).flatMap((element) => {
    const name = element.name;
    if (WRAPPERS.has(name)) return contentOf(element);
    if (name === "AlternateContent") {
      // An emoji, such as a ticked box, is plain text only in the older notation.
      return contentOf(childrenOf(element).find((choice) => !child(choice, "symEx")));
    }
    if (name !== "sdt") return [element];
    const content = contentOf(child(element, "sdtContent"));
    const checkbox = child(element, "sdtPr", "checkbox");
    if (checkbox && content.every((inner) => inner.name === "r")) return [checkbox];
    // A prompt such as "Click here to enter text" is no value, but a cell that holds one is still a cell.
    if (isOn(child(element, "sdtPr", "showingPlcHdr"))) {
      for (const paragraph of descendants(element, "p")) paragraph.children = [];
      return content.filter((inner) => inner.name !== "r");
    }
    return content;
  });
}

export function inlineOf(paragraph: XmlElement, styles: Styles): Inline {
  const inline: Inline = { text: "", boxes: [] };
  const paragraphProperties = child(paragraph, "pPr");
  const fields: FieldPart[] = [];
  const addRuns = (parent: XmlElement): void => {
    for (const element of contentOf(parent)) {
      const name = element.name;
      if (name === "checkbox") inline.text += isOn(child(element, "checked")) ? TICKED : UNTICKED;
      if (name !== "r") continue;
      const properties = child(element, "rPr");
      const isLeftOut = LEFT_OUT.some((effect) => isOn(styles.ofRun(properties, paragraphProperties, effect)));
      const font = attribute(child(properties, "rFonts"), "ascii") ?? "";
      const start = inline.text.length;
      for (const piece of contentOf(element)) {
        if (piece.name === "fldChar") followField(fields, attribute(piece, "fldCharType"));
        // The result of a field inside another's code is not shown.
        if (isLeftOut || fields.slice(0, -1).includes("code")) continue;
        if (piece.name === "r") inline.text += textOf(piece);
        else addPiece(inline, piece, font);
      }
      if (valueOf(styles.ofRun(properties, paragraphProperties, "vertAlign")) === "superscript")
        inline.text = inline.text.slice(0, start) + raisedDigits(inline.text.slice(start));
    }
  };
  addRuns(paragraph);
  inline.text = mend(inline.text);
  return inline;
}

type FieldPart = "code" | "result";

/** `open` has an entry for each field that has begun and not ended, outermost first. */
function followField(open: FieldPart[], mark: string | undefined): void {
  if (mark === "begin") open.push("code");
  else if (mark === "separate") open.splice(-1, 1, "result");
  else if (mark === "end") open.pop();
}

function addPiece(inline: Inline, piece: XmlElement, font: string): void {
  const name = piece.name;
  if (name === "t") inline.text += isPictureFont(font) ? pictures(piece.text, font) : piece.text;
  else if (name === "sym") inline.text += symbol(piece);
  else if (name === "fldChar") inline.text += formField(child(piece, "ffData"));
  else if (name === "instrText") inline.text += enclosedTick(piece.text);
  else if (name === "drawing" || name === "pict") inline.boxes.push(...descendants(piece, "txbxContent"));
  else if (Object.hasOwn(MARKS, name)) {
    if (attribute(piece, "type") === "page") inline.pageBreak = inline.text.trim() ? "after" : "before";
    inline.text += MARKS[name];
  }
}

const pictures = (text: string, font: string): string =>
  text.replace(/[!-\xff\uf000-\uf0ff]/g, (character) => pictureCharacter(font, character.charCodeAt(0)));

function symbol(element: XmlElement): string {
  const font = attribute(element, "font") ?? "";
  const code = Number.parseInt(attribute(element, "char") ?? "", 16);
  if (isPictureFont(font)) return pictureCharacter(font, code);
  const character = String.fromCharCode(code >= 0xf020 && code <= 0xf040 ? code & 0xff : code);
  return /\p{Co}/u.test(character) ? "•" : character;
}

/** The older kind of check box and drop-down list keeps its state in the field's data, not in text. */
function formField(data: XmlElement | undefined): string {
  const box = child(data, "checkBox");
  if (box) return isOn(child(box, "checked") ?? child(box, "default")) ? TICKED : UNTICKED;
  const list = child(data, "ddList");
  const chosen = Number(valueOf(list, "result") ?? valueOf(list, "default") ?? 0);
  return valueOf(childrenOf(list, "listEntry")[chosen]) ?? "";
}

/** Chinese Word's "enclose characters" prints a tick over a box with a field code, which may be cut at the tick. */
const enclosedTick = (code: string): string => (/[√✓✔]/.test(code) ? TICKED : "");
