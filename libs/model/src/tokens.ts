/** A tokenizer-free estimate: about a token for each Chinese character or pair of digits, and for four other characters. */
export function estimateTokens(text: string): number {
  const wide = text.match(/[^\p{ASCII}]/gu)?.length ?? 0;
  const digits = text.match(/\d/g)?.length ?? 0;
  return Math.ceil(wide + digits / 2 + (text.length - wide - digits) / 4);
}
