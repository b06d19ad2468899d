import { useLocation } from "@remix-run/react";

export type SearchChanges = Record<string, string | number | null | undefined>;

/** Makes links to this same page with some parameters changed. An empty value removes its parameter. */
export function useSearchLink(): (changes: SearchChanges) => string {
  const { pathname, search } = useLocation();
  return (changes) => {
    const parameters = new URLSearchParams(search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) parameters.set(name, String(value));
      else parameters.delete(name);
    }
    return [pathname, parameters.toString()].filter(Boolean).join("?");
  };
}
