import type { Failure, Refusal } from "~/platform/refusal";
import type { Language } from "./languages";
import { translateError } from "./translate.server";

export function describeRefusal({ code, details }: Refusal, language: Language): Failure {
  const fields = Object.entries(details.fields ?? {}).map(
    ([name, reason]) => [name, translateError(language, reason.code, reason.values)] as const,
  );
  return {
    code,
    message: translateError(language, code, details.values),
    ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
  };
}
