// Cuts text into the pieces that words are made of, without case, width or accents.

export interface Stretch {
  start: number;
  end: number;
}

/** A run of letters, a run of digits, or one character of a script that is written without spaces. */
export interface Token extends Stretch {
  kind: "letters" | "digits" | "ideograph";
  text: string;
}

const IDEOGRAPH = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー#]/u;

function describe(character: string): { kind?: Token["kind"]; text: string } {
  const composed = character.normalize("NFKC");
  if (IDEOGRAPH.test(composed)) return { kind: "ideograph", text: composed };
  if (/^\d$/.test(composed)) return { kind: "digits", text: composed };
  if (!/[\p{L}\p{M}№]/u.test(character)) return { text: "" };
  const text = character.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  return { kind: "letters", text: text.replace("ß", "ss").replace("œ", "oe") };
}

const described = new Map<number, ReturnType<typeof describe>>();
/** Half-width kana print their voicing as a character of its own. */
const VOICING = /[\u3099\u309a\uff9e\uff9f]/;

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  let last: Token | undefined;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    let character = described.get(code);
    if (!character) described.set(code, (character = describe(text[at]!)));
    if (!character.kind) continue;
    if (last?.end === at && code > 0x3000 && VOICING.test(text[at]!)) {
      last.text = (last.text + text[at]).normalize("NFKC");
      last.end++;
    } else if (last?.end === at && last.kind === character.kind && last.kind !== "ideograph") {
      last.text += character.text;
      last.end++;
    } else tokens.push((last = { kind: character.kind, text: character.text, start: at, end: at + 1 }));
  }
  return tokens;
}
