import { randomUUID } from "node:crypto";
import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { today } from "~/access/operation.server";
import { noticeCookie, schemeCookie } from "~/http/cookies.server";
import { openVisit } from "~/http/visit.server";
import type { NoticeCode } from "~/i18n/keys";
import { translateNotice } from "~/i18n/translate.server";
import { schemes, type RootData } from "./root-data";

export async function loadRoot(args: LoaderFunctionArgs): Promise<TypedResponse<RootData>> {
  const visit = await openVisit(args, "page");
  const { language, firm, actor } = visit;
  const [notice, scheme] = await Promise.all([
    noticeCookie.read(args.request),
    schemeCookie.read(args.request),
  ]);

  const data: RootData = {
    language,
    scheme: schemes.find((each) => each === scheme) ?? "light",
    firm: { productName: firm.productName, companyName: firm.companyName, timeZone: firm.timeZone },
    year: today(visit).slice(0, 4),
    actor,
    notice: notice ? { id: randomUUID(), text: translateNotice(language, notice as NoticeCode) } : null,
  };
  const headers = new Headers({ "Cache-Control": "no-store" });
  if (notice) headers.set("Set-Cookie", await noticeCookie.clear());
  return json(data, { headers });
}
