import { json, type TypedResponse } from "@remix-run/node";
import { describeRefusal } from "~/i18n/describe-refusal.server";
import type { Language } from "~/i18n/languages";
import type { Failure, Refusal } from "~/platform/refusal";

export function refusalInit({ status, details }: Refusal): ResponseInit {
  const seconds = details.retryAfterSeconds;
  return {
    status,
    headers: { "Cache-Control": "no-store", ...(seconds && { "Retry-After": `${seconds}` }) },
  };
}

export const refusalResponse = (refusal: Refusal, language: Language): TypedResponse<Failure> =>
  json(describeRefusal(refusal, language), refusalInit(refusal));
