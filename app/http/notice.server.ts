/** What a form leaves for the next page to say, such as "Saved". */
import type { NoticeCode } from "~/i18n/keys";
import { noticeCookie } from "./cookies.server";

/** The page that a request was made from. It stays the same through a form's redirects and the loads that follow. */
function askingPage({ headers }: Request): string {
  const referrer = headers.get("Referer") ?? "";
  return URL.canParse(referrer) ? new URL(referrer).pathname : "";
}

export const leaveNotice = (request: Request, code: NoticeCode): Promise<string> =>
  noticeCookie.set(`${code} ${askingPage(request)}`);

/** Tabs share their cookies, and one that refreshes itself would otherwise take another's notice. */
export async function readNotice(request: Request): Promise<NoticeCode | null> {
  const [code, page] = (await noticeCookie.read(request))?.split(" ") ?? [];
  return code && (!page || page === askingPage(request)) ? (code as NoticeCode) : null;
}
