/** The characters of a two-byte encoding whose first byte lies between `first` and `last`. */
function charactersOf(
  encoding: string,
  first: number,
  last: number,
  trails: [from: number, to: number][],
): Set<string> {
  const bytes: number[] = [];
  for (let lead = first; lead <= last; lead++) {
    for (const [from, to] of trails) for (let trail = from; trail <= to; trail++) bytes.push(lead, trail);
  }
  return new Set(new TextDecoder(encoding).decode(Uint8Array.from(bytes)).match(/\p{Script=Han}/gu));
}

/** Characters that are common in Big5 and absent from GB 2312. */
function traditionalOnly(): Set<string> {
  const common = charactersOf("big5", 0xa4, 0xc5, [
    [0x40, 0x7e],
    [0xa1, 0xfe],
  ]);
  return common.difference(charactersOf("gbk", 0xb0, 0xf7, [[0xa1, 0xfe]]));
}

/** Taken from the score of traditional forms, which many fonts draw almost like simplified ones (靜, 静). */
const TRADITIONAL_HANDICAP = 2.5;
/** Likewise for accented letters, since a speck or the line above looks like an accent. */
const ACCENT_HANDICAP = 2;

/** For each character, how much better it must score than a plain one. Clear print scores far better than that. */
export function handicapsOf(characters: string[]): number[] {
  const traditional = traditionalOnly();
  return characters.map((character) =>
    traditional.has(character)
      ? TRADITIONAL_HANDICAP
      : /^[A-Za-z]\p{M}/u.test(character.normalize("NFD"))
        ? ACCENT_HANDICAP
        : 0,
  );
}
