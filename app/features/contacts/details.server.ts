import { z } from "zod";
import { contactTypes, genders, identityDocumentKinds, languages } from "~db/vocabulary";
import { today, type Visit } from "~/access/operation.server";
import { day, email, failWith, listOf, optional, text } from "~/platform/input/fields.server";
import { invalid, type Reason } from "~/platform/refusal";
import { countryCodes } from "./countries.server";
import { parsePhone } from "./phones.server";

/** What people can say about a contact. In each list the first entry is the primary one. */
export const contactDetails = z.object({
  type: z.enum(contactTypes),
  firstName: z.string(),
  lastName: z.string().nullable(),
  emails: z.array(z.string()),
  phones: z.array(z.string()),
  documentKind: z.enum(identityDocumentKinds).nullable(),
  documentNumber: z.string().nullable(),
  birthDate: z.iso.date().nullable(),
  gender: z.enum(genders).nullable(),
  address: z.string().nullable(),
  city: z.string().nullable(),
  nationality: z.string().nullable(),
  language: z.enum(languages).nullable(),
  tags: z.array(z.string()),
});
export type ContactDetails = z.infer<typeof contactDetails>;

export const detailNames = contactDetails.keyof().options;

export const blankDetails: ContactDetails = {
  type: "customer",
  firstName: "",
  lastName: null,
  emails: [],
  phones: [],
  documentKind: null,
  documentNumber: null,
  birthDate: null,
  gender: null,
  address: null,
  city: null,
  nationality: null,
  language: null,
  tags: [],
};

const lowerCased = (value: unknown): unknown => (typeof value === "string" ? value.toLowerCase() : value);
const splitAtCommas = (value: unknown): unknown => (typeof value === "string" ? value.split(",") : value);

export const contactType = z.preprocess(lowerCased, z.enum(contactTypes));

export const mostTags = 20;
export const tagList = z.preprocess(splitAtCommas, listOf(text(40).toLowerCase(), mostTags));

/** A change to those details. A field that is absent is left alone, and a blank one is cleared. */
export const detailChanges = z.object({
  type: contactType.optional(),
  firstName: text(100).optional(),
  lastName: optional(text(100)),
  email: optional(email).describe("Replaces the primary email"),
  emails: listOf(email, 10).optional(),
  phone: optional(text(40)).describe("Replaces the primary phone"),
  phones: listOf(text(40), 10).optional(),
  documentKind: optional(z.enum(identityDocumentKinds)),
  documentNumber: optional(text(40)),
  birthDate: optional(day),
  gender: optional(z.enum(genders)),
  address: optional(text(300)),
  city: optional(text(100)),
  nationality: optional(
    text(60)
      .toUpperCase()
      .refine((code) => countryCodes.includes(code), failWith("contacts.country")),
  ).describe("An ISO 3166-1 code of two letters"),
  language: optional(z.enum(languages)),
  tags: tagList.optional(),
});
export type DetailChanges = z.output<typeof detailChanges>;

/** The details with a change applied, in the one spelling that is stored. */
export function applyChanges(visit: Visit, details: ContactDetails, changes: DetailChanges): ContactDetails {
  const { email: primaryEmail, phone: primaryPhone, ...fields } = changes;
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const changed: ContactDetails = { ...details, ...Object.fromEntries(given) };
  const problems: Record<string, Reason> = {};

  const phones = withPrimary(changed.phones, primaryPhone, "phones" in fields).map((value) => {
    const phone = parsePhone(value, visit.firm);
    const field = value === primaryPhone ? "phone" : "phones";
    if (!phone) problems[field] = { code: "contacts.phone", values: { value } };
    return phone ?? value;
  });
  if (changed.birthDate && changed.birthDate > today(visit)) problems.birthDate = { code: "contacts.unborn" };
  if (Object.keys(problems).length > 0) throw invalid(problems);

  return {
    ...changed,
    emails: inStoredOrder(withPrimary(changed.emails, primaryEmail, "emails" in fields)),
    phones: inStoredOrder(phones),
    documentKind: changed.documentNumber ? changed.documentKind : null,
    tags: [...new Set(changed.tags)].sort(),
  };
}

/** Alone, a primary value replaces the old one. Sent with a whole list, it goes to that list's front. */
function withPrimary(list: string[], primary: string | null | undefined, isListGiven: boolean): string[] {
  if (primary === undefined) return list;
  return [...(primary ? [primary] : []), ...list.slice(isListGiven ? 0 : 1)];
}

export function inStoredOrder(values: string[]): string[] {
  const [primary, ...others] = new Set(values);
  return primary ? [primary, ...others.sort()] : [];
}
