/** That path, with what this page's address says about where the visitor came from. */
export function carryOrigin(path: string, parameters: URLSearchParams): string {
  const origin = [...parameters].filter(([name]) => name === "source" || name.startsWith("utm_"));
  if (origin.length === 0) return path;
  return `${path}${path.includes("?") ? "&" : "?"}${new URLSearchParams(origin).toString()}`;
}
