// The server explains a doubt in an English sentence. This finds its Chinese; {} in the catalogue stands for any text.
import catalogue from "./details.zh-CN.json" with { type: "json" };

const SENTENCES = new Map(Object.entries(catalogue));
const TEMPLATES = [...SENTENCES]
  .filter(([english]) => english.includes("{}"))
  .map(([english, chinese]) => {
    const literals = english.split("{}").map((literal) => literal.replaceAll(".", "\\."));
    return { pattern: new RegExp(`^${literals.join("(.+?)")}$`, "s"), chinese };
  });

/** Gives nothing for a sentence that the catalogue lacks. */
export function inChinese(detail: string): string | undefined {
  if (SENTENCES.has(detail)) return SENTENCES.get(detail);
  for (const { pattern, chinese } of TEMPLATES) {
    const parts = pattern.exec(detail)?.slice(1);
    const translated = parts?.map((part) => inChinese(part) ?? part);
    if (translated) return chinese.replaceAll("{}", () => translated.shift()!);
  }
  return undefined;
}
