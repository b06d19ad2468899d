/** The page's form, which sends emails and phones as numbered rows: `email.0`, `emailLabel.0`. */
import { parsePhoneNumberFromString, type CountryCode } from "libphonenumber-js";
import { z } from "zod";
import { today } from "~/access/operation.server";
import { translators } from "~/i18n/translate.server";
import { upload } from "~/platform/files/upload.server";
import { anyText, day, email, flag, id, optional, text } from "~/platform/input/fields.server";
import { invalidField, required } from "~/platform/refusal";
import { entryFields, mostRows, saveEntry } from "./change-entry.server";
import { define } from "./records.server";
import { readUse } from "./uses";

const rows = Array.from({ length: mostRows }, (_, row) => String(row));

const column = <Schema extends z.ZodType>(cell: Schema) => z.partialRecord(z.enum(rows), cell).default({});

/** A number typed with its own country code goes under that country, whichever was picked. */
function readPhone(row: string, typed: string, picked = ""): { country: string; phoneNumber: string } {
  const phone = parsePhoneNumberFromString(typed, picked.toUpperCase() as CountryCode);
  if (!phone?.isPossible()) throw invalidField(`phone.${row}`, "addressBook.notAPhone", { value: typed });
  if (!typed.startsWith("+")) return { country: picked, phoneNumber: typed };
  return phone.country
    ? { country: phone.country.toLowerCase(), phoneNumber: phone.formatNational() }
    : { country: picked, phoneNumber: typed };
}

export const submitEntry = define({
  input: entryFields.pick({ title: true, company: true, address: true, notes: true, tags: true }).extend({
    addressId: optional(id),
    name: text(200),
    bornOn: optional(day),
    avatar: optional(upload),
    dropsAvatar: flag,
    email: column(optional(email)),
    emailLabel: column(anyText(40)),
    phone: column(anyText(40)),
    phoneLabel: column(anyText(40)),
    country: column(anyText(2)),
  }),

  async run(
    context,
    {
      addressId = null,
      bornOn,
      avatar,
      dropsAvatar,
      email,
      emailLabel,
      phone,
      phoneLabel,
      country,
      ...fields
    },
  ) {
    if (bornOn && bornOn > today(context)) throw invalidField("bornOn", "addressBook.notBornYet");
    const t = translators[context.language].getFixedT(null, "addressBook");
    return required(
      saveEntry(context, addressId, {
        ...fields,
        birthday: bornOn ? new Date(`${bornOn}T12:00:00Z`) : null,
        avatar: avatar ?? (dropsAvatar ? null : undefined),
        emails: Object.entries(email).flatMap(([row, address]) =>
          address ? { email: address, label: readUse(t, emailLabel[row]) } : [],
        ),
        phoneNumbers: Object.entries(phone).flatMap(([row, typed]) =>
          typed ? { ...readPhone(row, typed, country[row]), label: readUse(t, phoneLabel[row]) } : [],
        ),
      }),
    );
  },
});
