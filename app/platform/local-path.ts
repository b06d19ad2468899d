const site = "http://site.invalid";

/** The value if it is a path on this site, else null. Browsers read `//host` and `/\host` as other sites. */
export function toLocalPath(value: unknown): string | null {
  if (typeof value !== "string" || !value.startsWith("/") || !URL.canParse(value, site)) return null;

  const { origin, pathname, search, hash } = new URL(value, site);
  // `/.//host` is on this site, but what is left after resolving its dot is not.
  return origin === site && !pathname.startsWith("//") ? pathname + search + hash : null;
}
