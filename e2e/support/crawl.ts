import { expect } from "@playwright/test";
import { load } from "cheerio";
import { findPage } from "./routes";

const rawValues =
  /\b\d{4}-\d\d-\d\d(T|\b)|[0-9a-f]{8}-[0-9a-f]{4}-|\b(undefined|null|NaN)\b|\[object |\{\{ ?count|\b[a-z]+:[a-z]\w+\.\w+/;

function findRawValue(html) {
  const $ = load(html);
  $("script, style, textarea, code, pre").remove();
  const texts = $("body *")
    .contents()
    .filter((_, node) => node.type === "text")
    .toArray();
  return rawValues.exec(texts.map(({ data }) => data).join(" "))?.[0];
}

/** A page with one of its dialogs or tabs, whichever row it is about. */
function nameView({ pathname, searchParams }) {
  const page = findPage(pathname);
  const parts = ["tab", "dialog"].map((name) =>
    searchParams.get(name)?.replace(/\..*/, "").replace(/.*:.*/, "icon"),
  );
  return page && [page, ...(parts[1] ? [parts[1]] : parts)].filter(Boolean).join(" ");
}

const toUrl = (address, from = "/") => new URL(address, new URL(from, "http://site"));

/** Follows every link that someone is shown, and answers each view once. None may be refused or show a raw value. */
export async function crawl(request, starts, { opensDialogs = true } = {}) {
  const views = new Map(starts.map((address) => [nameView(toUrl(address)), { address, from: "the start" }]));
  const isWanted = ({ pathname, searchParams }) =>
    pathname !== "/sign-out" && (opensDialogs || !searchParams.has("dialog"));
  const found = [];

  // A map's iterator also gives what is added on the way.
  for (const [name, { address, from }] of views) {
    const response = await request.get(address);
    const html = await response.text();
    expect.soft(response.status(), `${address}, linked from ${from}`).toBe(200);
    expect.soft(findRawValue(html), address).toBeUndefined();
    found.push({ name, pattern: findPage(toUrl(address).pathname), address, html });

    const links = load(html)("a[href^='/'], a[href^='?'], form[method=get][action='/admin/search']");
    for (const { attribs } of links) {
      const url = toUrl(attribs.href ?? attribs.action, address);
      const linked = nameView(url);
      if (linked && !views.has(linked) && isWanted(url))
        views.set(linked, { address: url.pathname + url.search, from: address });
    }
  }
  return found;
}
