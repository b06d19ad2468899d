const aboutTheMoment = ["page", "after", "before", "dialog", "find", "layout"];

/** A list's filters and sort, spelt in one way, so that two addresses of the same view compare equal. */
export function toViewQuery(search: string): string {
  const kept = [...new URLSearchParams(search)].filter(
    ([name, value]) => value && !aboutTheMoment.includes(name),
  );
  const parameters = new URLSearchParams(kept);
  parameters.sort();
  return parameters.toString();
}
