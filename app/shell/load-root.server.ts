import { randomUUID } from "node:crypto";
import { json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { today } from "~/access/operation.server";
import { noticeCookie } from "~/http/cookies.server";
import { readNotice } from "~/http/notice.server";
import { openVisit } from "~/http/visit.server";
import { localeFor } from "~/i18n/languages";
import { translateNotice, translationsVersion } from "~/i18n/translate.server";
import { brandTheme } from "./appearance/brand-theme.server";
import { readAppearance } from "./appearance/read-appearance.server";
import type { RootData } from "./root-data";

export async function loadRoot(args: LoaderFunctionArgs): Promise<TypedResponse<RootData>> {
  const visit = await openVisit(args, "page");
  const { language, firm, actor, session } = visit;
  const { productName, companyName, timeZone, logoId } = firm;
  const notice = await readNotice(args.request);

  const data: RootData = {
    ...(await readAppearance(visit, args.request)),
    language,
    formats: {
      locale: localeFor(language, firm.locale),
      timeZone: session?.preferences.timeZone ?? timeZone,
    },
    firm: {
      productName,
      companyName,
      locale: firm.locale,
      timeZone,
      logo: logoId && `/api/v1/public/logo/${logoId}`,
    },
    brandTheme: brandTheme(firm.brandColor),
    translationsVersion,
    year: today(visit).slice(0, 4),
    drawingId: randomUUID(),
    actor,
    notice: notice ? { id: randomUUID(), text: translateNotice(language, notice) } : null,
  };
  const headers = new Headers({ "Cache-Control": "no-store" });
  if (notice) headers.set("Set-Cookie", await noticeCookie.clear());
  return json(data, { headers });
}
