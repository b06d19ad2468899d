import { and, eq, sql, type SQL } from "drizzle-orm";
import { parsePhoneNumberFromString, type CountryCode } from "libphonenumber-js";
import { z } from "zod";
import { addressEntries } from "~db/schema/address-book";
import { noInput, type Context } from "~/access/operation.server";
import { folded } from "~/features/answers/filter.server";
import { fold } from "~/features/contacts/search/terms";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { found, notFound } from "~/platform/refusal";
import { define, ownEntries, tags, viewEntries } from "./records.server";

const byName = <Named extends { name: string }>({ language }: Context, rows: Named[]): Named[] => {
  const { compare } = new Intl.Collator(language);
  return rows.sort((one, other) => compare(one.name, other.name));
};

const holds = (text: SQL, query: string): SQL => sql`strpos(${text}, ${fold(query)}) > 0`;

export const listEntries = define({
  input: noInput,
  run: async (context) => byName(context, await viewEntries(context.db, context.actor)),
});

export const searchEntries = define({
  input: z.object({ query: anyText(200).default("") }),
  run: async (context, { query }) =>
    byName(
      context,
      await viewEntries(context.db, context.actor, holds(sql`${addressEntries.nameKey}`, query)),
    ),
});

export const getEntry = define({
  input: z.object({ id }),
  run: async ({ db, actor }, { id }) => (await viewEntries(db, actor, eq(addressEntries.id, id)))[0] ?? null,
});

/** The page's list, whose search also reads the company, emails and phones. It links to pictures instead of holding them. */
export const listLetters = define({
  input: z.object({ q: optional(anyText(200)), tag: optional(id) }),

  async run(context, { q, tag }) {
    const { id, name, title, company, avatar, emails, phoneNumbers } = addressEntries;
    const details = sql`concat_ws(' ', ${name}, ${company}, jsonb_path_query_array(${emails}, '$.email'), jsonb_path_query_array(${phoneNumbers}, '$.phoneNumber'))`;
    const rows = await context.db
      .select({ id, name, title, company, picture: sql<string | null>`left(md5(${avatar}), 8)` })
      .from(addressEntries)
      .where(
        ownEntries(
          context.actor,
          and(q ? holds(folded(details), q) : undefined, tag ? tags.isOn(id, tag) : undefined),
        ),
      );
    return byName(context, rows).map(({ picture, ...row }) => ({
      ...row,
      letter: /^\p{L}/u.exec(fold(row.name))?.[0].toUpperCase() ?? "#",
      avatar: picture && `/api/apps/contacts/avatar?id=${row.id}&version=${picture}`,
    }));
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
