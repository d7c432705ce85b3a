// Tenants write patterns, so they run on RE2, whose time is linear in the text whatever the pattern.
import { RE2JS } from "re2js";
import { foldInPlace } from "./fold.ts";
import type { Stretch } from "./types/type.ts";

const MAX_CACHED_PATTERNS = 500;
const MAX_INSTRUCTIONS = 2000;
const MAX_TOKEN_LENGTH = 200;
const compiled = new Map<string, RE2JS>();

/** Throws if RE2 cannot run the pattern. */
export function compilePattern(pattern: string): RE2JS {
  let program = compiled.get(pattern);
  if (!program) {
    program = RE2JS.compile(RE2JS.translateRegExp(pattern));
    if (program.programSize() > MAX_INSTRUCTIONS) throw new Error("it repeats too much");
    if (compiled.size >= MAX_CACHED_PATTERNS) compiled.clear();
    compiled.set(pattern, program);
  }
  return program;
}

export const fitsPattern = (pattern: string, text: string): boolean =>
  [text, foldInPlace(text)].some((spelling) => compilePattern(pattern).matcher(spelling).find());

const withoutAnchors = (pattern: string): string =>
  pattern.replace(/\\[pP]\{[^}]*\}|\\.|\[(?:\\.|[^\]\\])*\]|([$^])/g, (kept, anchor) => (anchor ? "" : kept));

/** Whether the characters on both sides of an offset belong to one number, word or identifier. */
export function splitsToken(text: string, at: number): boolean {
  const [before, after] = [text.slice(Math.max(at - 2, 0), at), text.slice(at, at + 2)];
  return /[A-Za-z\d](\0|\0[-/_]|[-/_]\0)[A-Za-z\d]|\d(\0[.,]|[.,]\0)\d/.test(`${before}\0${after}`);
}

/** Grows a stretch of folded text until it cuts no token. */
export function wholeTokens(text: string, { start, end }: Stretch): Stretch {
  const [first, last] = [start - MAX_TOKEN_LENGTH, end + MAX_TOKEN_LENGTH];
  while (start > first && splitsToken(text, start)) start--;
  while (end < last && splitsToken(text, end)) end++;
  return { start, end };
}

/** The whole tokens of a folded text that fit a pattern. */
export function findByPattern(pattern: string, text: string): Stretch[] {
  const matcher = compilePattern(withoutAnchors(pattern)).matcher(text);
  const found: Stretch[] = [];
  let done = 0;
  while (matcher.find()) {
    if (matcher.start() < done || matcher.end() === matcher.start()) continue;
    const token = wholeTokens(text, { start: matcher.start(), end: matcher.end() });
    if (fitsPattern(pattern, text.slice(token.start, token.end))) found.push(token);
    done = token.end;
  }
  return found;
}
