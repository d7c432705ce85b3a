import { useSearchParams } from "wouter";

export type Filter = Record<string, string>;

/** A list's filters live in the address, so that going back finds them again. An empty text removes one. */
export function useAddressFilters(): [Filter, (changes: Filter) => void] {
  const [search, setSearch] = useSearchParams();
  const filter = Object.fromEntries(search);
  const set = (changes: Filter): void =>
    setSearch(
      Object.entries({ ...filter, ...changes }).filter(([, value]) => value),
      { replace: true },
    );
  return [filter, set];
}
