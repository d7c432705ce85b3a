import { type Dispatch, type SetStateAction, useEffect, useState } from "react";

/**
 * State for unsaved typing. It outlives a reload, a visit to another screen and a lapsed session, and closing the tab
 * asks first. `isBlank` says that there is nothing to keep.
 */
export function useKept<State>(
  name: string,
  blank: State,
  isBlank = (state: State): boolean => state === blank,
): [State, Dispatch<SetStateAction<State>>] {
  const key = `formwright.${name}`;
  const [state, setState] = useState(() => (JSON.parse(sessionStorage.getItem(key) ?? "null") as State) ?? blank);
  const kept = isBlank(state) ? null : JSON.stringify(state);
  useEffect(() => {
    if (kept === null) return sessionStorage.removeItem(key);
    sessionStorage.setItem(key, kept);
    const ask = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [key, kept]);
  return [state, setState];
}
