/** That path and query, with what this page's address says about where the visitor came from. */
export function carryOrigin(path: string, from: URLSearchParams, query: Record<string, string> = {}): string {
  const origin = [...from].filter(([name]) => name === "source" || name.startsWith("utm_"));
  const search = new URLSearchParams([...Object.entries(query), ...origin]).toString();
  return search ? `${path}?${search}` : path;
}
