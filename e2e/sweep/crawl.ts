import { expect } from "@playwright/test";
import { load } from "cheerio";
import { findPage } from "../support/routes";

const rawValues =
  /\b\d{4}-\d\d-\d\d(T|\b)|[0-9a-f]{8}-[0-9a-f]{4}-|\b(undefined|null|NaN)\b|\[object |\{\{ ?count|\b[a-z]+:[a-z]\w+\.\w+/;

/** A page with one of its dialogs or tabs, whichever row it is about. */
function nameView({ pathname, searchParams }) {
  const page = findPage(pathname);
  const parts = ["tab", "dialog"].map((name) =>
    searchParams.get(name)?.replace(/\..*/, "").replace(/.*:.*/, "icon"),
  );
  return page && [page, ...(parts[1] ? [parts[1]] : parts)].filter(Boolean).join(" ");
}

/** Follows every link that someone is shown, and answers an address for each view. None may be refused. */
export async function crawl(request, starts) {
  const toUrl = (address, from = "/") => new URL(address, new URL(from, "http://site"));
  const views = new Map(starts.map((address) => [nameView(toUrl(address)), { address, from: "the start" }]));

  // A map's iterator also gives what is added on the way.
  for (const { address, from } of views.values()) {
    const response = await request.get(address);
    expect.soft(response.status(), `${address}, linked from ${from}`).toBe(200);
    const $ = load(await response.text());
    $("script, style, textarea, code, pre").remove();
    expect
      .soft(
        rawValues.exec(
          $("body *")
            .contents()
            .filter((_, node) => node.type === "text")
            .toArray()
            .map(({ data }) => data)
            .join(" "),
        )?.[0],
        address,
      )
      .toBeUndefined();

    for (const { attribs } of $("a[href^='/'], a[href^='?']")) {
      const url = toUrl(attribs.href, address);
      const name = nameView(url);
      const isNew = name && !views.has(name) && url.pathname !== "/sign-out";
      if (isNew) views.set(name, { address: url.pathname + url.search, from: address });
    }
  }
  return [...views].map(([name, { address }]) => ({ name, address }));
}
