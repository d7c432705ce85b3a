import { useEffect, useState } from "react";

type Change<State> = (state: State) => State;

const keyOf = (name: string): string => `formwright.${name}`;

export const forgetKept = (name: string): void => sessionStorage.removeItem(keyOf(name));

/** What the tab has kept is one person's, and goes when another signs in. */
export function keepFor(person: string): void {
  if (sessionStorage.getItem(keyOf("person")) !== person) sessionStorage.clear();
  sessionStorage.setItem(keyOf("person"), person);
}

/**
 * State for unsaved typing. It outlives a reload, a visit to another screen and a lapsed session, and closing the tab
 * asks first. `isBlank` says that there is nothing to keep.
 */
export function useKept<State>(
  name: string,
  blank: State,
  isBlank = (state: State): boolean => state === blank,
): [State, (change: Change<State>) => void] {
  const key = keyOf(name);
  const load = (): { key: string; state: State } => ({
    key,
    state: (JSON.parse(sessionStorage.getItem(key) ?? "null") as State) ?? blank,
  });
  let [held, hold] = useState(load);
  if (held.key !== key) hold((held = load()));
  const kept = isBlank(held.state) ? null : JSON.stringify(held.state);
  useEffect(() => {
    if (kept === null) return sessionStorage.removeItem(key);
    sessionStorage.setItem(key, kept);
    const ask = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [key, kept]);
  return [held.state, (change) => hold((now) => (now.key === key ? { key, state: change(now.state) } : now))];
}
