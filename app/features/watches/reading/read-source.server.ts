import type { SnapshotLine } from "~db/schema/watches";
import { excerpt } from "~/platform/one-line";
import { parseWebAddress } from "~/platform/outbound/guard.server";
import { locationOf, type OutboundResponse } from "~/platform/outbound/request.server";
import type { Services } from "~/platform/runtime.server";
import { chooseLines } from "./choose-lines.server";
import { parseAnswer } from "./parse.server";
import { requestPolitely } from "./request.server";
import { obeyRobots } from "./robots.server";
import { Unreadable } from "./unreadable";

const mostRedirects = 5;
const limits = { milliseconds: 20_000 };
const accepted = "text/html, application/xhtml+xml, application/rss+xml, application/atom+xml, */*;q=0.5";

/** What lets a site answer that nothing has changed. */
interface Validators {
  etag: string | null;
  lastModified: string | null;
}

export interface Source extends Partial<Validators> {
  url: string;
  selector: string | null;
}

export interface Reading extends Validators {
  kind: "page" | "feed";
  title: string;
  lines: SnapshotLine[];
}

export async function readAnswer(answer: OutboundResponse, { url, selector }: Source): Promise<Reading> {
  const parsed = await parseAnswer(answer, selector);
  const { etag, "last-modified": lastModified } = answer.headers;
  return {
    kind: parsed.kind,
    title: excerpt(parsed.title.slice(0, 1000)),
    lines: chooseLines(parsed, selector, answer.url),
    etag: typeof etag === "string" ? etag : null,
    lastModified: typeof lastModified === "string" && answer.url.href === url ? lastModified : null,
  };
}

/** Answers a success, or a 304 to a source with validators. Each redirect is held against its own robots.txt. */
export async function fetchSource(services: Services, source: Source): Promise<OutboundResponse> {
  const { etag, lastModified } = source;
  let url = parseWebAddress(source.url);

  for (let redirects = 0; redirects <= mostRedirects; redirects++) {
    if (!url) throw new Unreadable("invalid");
    await obeyRobots(services, url);
    const headers = {
      Accept: accepted,
      ...(etag && { "If-None-Match": etag }),
      // A date says nothing of another page: an older one would pass for unchanged.
      ...(lastModified && redirects === 0 && { "If-Modified-Since": lastModified }),
    };
    const answer = await requestPolitely(services, url, { headers, limits, stopsAtRedirect: true });
    const location = locationOf(answer);
    if (location === null) return requireSuccess(answer, Boolean(etag ?? lastModified));
    url = parseWebAddress(location, url);
  }
  throw new Unreadable("tooManyRedirects");
}

function requireSuccess(answer: OutboundResponse, isConditional: boolean): OutboundResponse {
  const { status } = answer;
  if (status < 300 || (status === 304 && isConditional)) return answer;
  if (status === 404 || status === 410) throw new Unreadable("notFound", { status });
  throw new Unreadable(status === 401 || status === 403 ? "refused" : "siteError", { status });
}
