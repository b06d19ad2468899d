import { and, eq, like, sql } from "drizzle-orm";
import { parsePhoneNumberFromString, type CountryCode } from "libphonenumber-js";
import { z } from "zod";
import { addressEntries } from "~db/schema/address-book";
import { containing, holdsText } from "~db/sql";
import { noInput } from "~/access/operation.server";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { byName } from "~/platform/names";
import { pagingFields } from "~/platform/paging/fields.server";
import { slicePage, sliceSize } from "~/platform/paging/slice";
import { found, notFound } from "~/platform/refusal";
import { fold } from "~/platform/words";
import { define, ownEntries, tags, viewEntries } from "./records.server";

export const listEntries = define({
  input: noInput,
  run: async (context) => (await viewEntries(context.db, context.actor)).sort(byName(context.language)),
});

export const searchEntries = define({
  input: z.object({ query: anyText(200).default("") }),

  async run({ db, actor, language }, { query }) {
    const isNamed = like(addressEntries.nameKey, containing(fold(query)));
    return (await viewEntries(db, actor, isNamed)).sort(byName(language));
  },
});

export const getEntry = define({
  input: z.object({ id }),
  run: async ({ db, actor }, { id }) => (await viewEntries(db, actor, eq(addressEntries.id, id)))[0] ?? null,
});

/** The page's list, whose search also reads the company, emails and phones. It links to pictures instead of holding them. */
export const listLetters = define({
  input: z.object({ q: optional(anyText(200)), tag: optional(id), page: pagingFields.page }),

  async run(context, { q, tag, page }) {
    const { id, name, title, company, avatar, emails, phoneNumbers } = addressEntries;
    const details = sql`concat_ws(' ', ${name}, ${company}, jsonb_path_query_array(${emails}, '$.email'), jsonb_path_query_array(${phoneNumbers}, '$.phoneNumber'))`;
    const rows = await context.db
      .select({ id, name, title, company, picture: sql<string | null>`left(md5(${avatar}), 8)` })
      .from(addressEntries)
      .where(
        ownEntries(
          context.actor,
          and(q ? holdsText(details, q) : undefined, tag ? tags.isOn(id, tag) : undefined),
        ),
      );
    const entries = rows.sort(byName(context.language)).map(({ picture, ...row }) => ({
      ...row,
      letter: /^\p{L}/u.exec(fold(row.name))?.[0].toUpperCase() ?? "#",
      avatar: picture && `/api/apps/contacts/avatar?id=${row.id}&version=${picture}`,
    }));
    const initials = entries.map(({ letter }) => letter);
    return {
      ...slicePage(entries, page),
      letters: [...new Set(initials)].map((letter) => ({
        letter,
        page: Math.floor(initials.indexOf(letter) / sliceSize),
      })),
    };
  },
});

export const showEntry = define({
  input: z.object({ addressId: optional(id) }),

  async run({ db, actor }, { addressId }) {
    if (!addressId) return null;
    const entry = found(await viewEntries(db, actor, eq(addressEntries.id, addressId)));
    const phoneNumbers = entry.phoneNumbers.map((phone) => {
      const parsed = parsePhoneNumberFromString(
        phone.phoneNumber,
        phone.country.toUpperCase() as CountryCode,
      );
      return {
        ...phone,
        shown: parsed?.formatInternational() ?? phone.phoneNumber,
        link: parsed?.getURI() ?? null,
      };
    });
    return { ...entry, phoneNumbers };
  },
});

export type ShownEntry = NonNullable<Awaited<ReturnType<typeof showEntry>>>;

export const getAvatar = define({
  input: z.object({ id }),

  async run(context, { id }) {
    const encoded = (await getEntry(context, { id }))?.avatar?.split(",")[1];
    if (!encoded) throw notFound();
    return { name: "avatar.webp", contentType: "image/webp", content: Buffer.from(encoded, "base64") };
  },
});
