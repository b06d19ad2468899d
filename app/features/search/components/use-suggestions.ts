import { useEffect, useState } from "react";
import { useRefresh } from "~/live/use-paced";
import type { SearchResults } from "../results";

const typingPause = 300;

interface Suggestions {
  /** What they were found for. It lags behind what is being typed. */
  query: string;
  /** Null when the search failed. */
  results: SearchResults | null;
}

/** Searches once the typing pauses. An answer to earlier text never replaces one to later text. */
export function useSuggestions(query: string): Suggestions | null {
  const refresh = useRefresh();
  const [found, setFound] = useState<Suggestions | null>(null);
  if (!query && found) setFound(null);

  useEffect(() => {
    if (!query) return;
    const request = new AbortController();

    async function search(): Promise<SearchResults | null> {
      const body = new URLSearchParams({ query });
      const response = await fetch("/api/common/search", { method: "POST", body, signal: request.signal });
      // The session has ended or is locked, and loading the page again leads to the right screen.
      if (response.status === 401) refresh();
      return response.ok ? ((await response.json()) as SearchResults) : null;
    }
    function show(results: SearchResults | null): void {
      if (!request.signal.aborted) setFound({ query, results });
    }

    const timer = setTimeout(() => void search().then(show, () => show(null)), typingPause);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [query, refresh]);

  return found;
}
