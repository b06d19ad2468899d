/** The way back to a list, as it was narrowed when one of its rows was opened. */
export function keepFilters(path: string, sent: Record<string, unknown>, names: string[]): string {
  const kept = names.flatMap((name) => {
    const value = sent[name];
    return typeof value === "string" && value ? [[name, value]] : [];
  });
  return kept.length > 0 ? `${path}?${new URLSearchParams(kept).toString()}` : path;
}
