// Whether a labelled value stands in a reader's text. Case, spaces and punctuation do not count, save a decimal mark.

const MONTHS = "january february march april may june july august september october november december".split(" ");

const folded = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

function dateSpellings(year: string, month: string, day: string): string[] {
  const name = MONTHS[Number(month) - 1] ?? month;
  const spellings: string[] = [];
  for (const d of [day, String(Number(day))]) {
    for (const m of [month, String(Number(month)), name, name.slice(0, 3)]) {
      spellings.push(`${year}年${m}月${d}`, ...[year, year.slice(2)].flatMap((y) => [y + m + d, d + m + y, m + d + y]));
    }
  }
  return spellings.filter((spelling) => spelling.length >= 6);
}

export function isFound(value: string, text: string): boolean {
  const date = /^(\d{4})-(\d\d)-(\d\d)$/.exec(value);
  if (date) return dateSpellings(date[1]!, date[2]!, date[3]!).some((spelling) => folded(text).includes(spelling));
  if (!/^-?\d+\.\d\d$/.test(value)) return folded(text).includes(folded(value));
  const numbers = text
    .normalize("NFKC")
    .replace(/[ ']|,(?=\d{3})/g, "")
    .replaceAll(",", ".");
  // Chinese forms often give amounts in units of 10,000.
  return [value.replace("-", ""), String(Math.abs(Number(value)) / 10_000)].some((spelling) =>
    numbers.includes(spelling),
  );
}
