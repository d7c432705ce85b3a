// Finds a source in a page that has text but no picture.

/** Every place where the snippet stands, whatever its white space. */
function placesOf(text: string, snippet: string): [number, number][] {
  const wanted = snippet.replace(/\s/g, "");
  if (wanted === "") return [];
  const offsets = Array.from(text.matchAll(/\S/g), ({ index }) => index);
  const squeezed = text.replace(/\s/g, "");
  const places: [number, number][] = [];
  for (let at = squeezed.indexOf(wanted); at >= 0; at = squeezed.indexOf(wanted, at + 1)) {
    places.push([offsets[at]!, offsets[at + wanted.length - 1]! + 1]);
  }
  return places;
}

/** A snippet may quote a label that stands far from its value, such as a column's heading. It ends with the value. */
function placesOfTail(text: string, snippet: string): [number, number][] {
  const words = snippet.split(" ");
  for (let skipped = 0; skipped < words.length; skipped++) {
    const places = placesOf(text, words.slice(skipped).join(" "));
    if (places.length > 0) return places;
  }
  return [];
}

const isWholeCell = (text: string, [start, end]: [number, number]): boolean =>
  /^[\t\n]?$/.test(text[start - 1] ?? "") && /^[\t\n]?$/.test(text[end] ?? "");

/** Of several places, the one whose line also holds most of `rowMates`, the snippets of the row's other cells. */
export function locateSnippet(text: string, snippet: string, rowMates: string[]): [number, number] | undefined {
  const score = (place: [number, number]): number => {
    const lineEnd = text.indexOf("\n", place[1]);
    const line = text.slice(text.lastIndexOf("\n", place[0]) + 1, lineEnd < 0 ? undefined : lineEnd);
    const mates = rowMates.filter((mate) => placesOfTail(line, mate).some((found) => isWholeCell(line, found)));
    return 2 * mates.length + Number(isWholeCell(text, place));
  };
  const places = placesOfTail(text, snippet);
  const scores = places.map(score);
  return places[scores.indexOf(Math.max(...scores))];
}
