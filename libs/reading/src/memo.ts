/** Remembers a function's result for each object, as long as the object lives. */
export function perObject<Key extends object, Result>(make: (key: Key) => Result): (key: Key) => Result {
  const made = new WeakMap<Key, Result>();
  return (key) => {
    let result = made.get(key);
    if (result === undefined && !made.has(key)) made.set(key, (result = make(key)));
    return result!;
  };
}

const MOST_CHARACTERS = 200_000;

/** Remembers a function's result for recent texts. */
export function perText<Result>(
  make: (text: string) => Result,
  mostCharacters = MOST_CHARACTERS,
): (text: string) => Result {
  const made = new Map<string, Result>();
  let characters = 0;
  return (text) => {
    const known = made.get(text);
    if (known !== undefined) return known;
    if ((characters += text.length) > mostCharacters) {
      made.clear();
      characters = 0;
    }
    const result = make(text);
    made.set(text, result);
    return result;
  };
}

/** The map's entry for a key, which is made if there is none. */
export function kept<Key, Result>(map: Map<Key, Result>, key: Key, make: () => Result): Result {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}
