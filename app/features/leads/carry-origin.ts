/** That path, with what this page's address says about where the visitor came from. */
export function carryOrigin(path: string, parameters: URLSearchParams): string {
  const origin = [...parameters].filter(([name]) => name === "source" || name.startsWith("utm_"));
  return origin.length > 0 ? `${path}?${new URLSearchParams(origin).toString()}` : path;
}
