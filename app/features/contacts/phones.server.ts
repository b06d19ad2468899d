import { isSupportedCountry, parsePhoneNumberFromString } from "libphonenumber-js";
import { LRUCache } from "lru-cache";
import type { Firm } from "~/platform/firm.server";

/** By locale. An import asks for each of its rows. */
const regions = new Map<string, string>();

/**
 * The number in E.164, read as the firm's country dials it. Only its length is judged: carriers open new
 * ranges faster than any table of valid ones is updated.
 */
export function parsePhone(typed: string, { locale }: Pick<Firm, "locale">): string | null {
  const region = regions.get(locale) ?? new Intl.Locale(locale).region ?? "";
  regions.set(locale, region);
  const defaultCountry = isSupportedCountry(region) ? region : undefined;
  const dialled = typed.replace(/^\(?(\+|00(?=[1-9]))/, "+");
  const phone = parsePhoneNumberFromString(dialled, {
    defaultCountry,
    extract: false,
  });
  return phone?.isPossible() ? phone.number : null;
}

/** Lists show the same people again and again, and spacing a number takes longer than reading its row. */
const formatted = new LRUCache<string, string>({
  max: 5000,
  memoMethod: (phone) => parsePhoneNumberFromString(phone)?.formatInternational() ?? phone,
});

export const formatPhone = (phone: string): string => formatted.memo(phone);

export const nationalNumberOf = (phone: string): string =>
  parsePhoneNumberFromString(phone)?.nationalNumber ?? "";
