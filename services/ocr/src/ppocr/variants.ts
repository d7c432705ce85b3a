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
export function traditionalOnly(): Set<string> {
  const common = charactersOf("big5", 0xa4, 0xc5, [
    [0x40, 0x7e],
    [0xa1, 0xfe],
  ]);
  return common.difference(charactersOf("gbk", 0xb0, 0xf7, [[0xa1, 0xfe]]));
}
