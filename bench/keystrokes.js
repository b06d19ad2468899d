import { z } from "zod";

const sampled = z.array(z.object({ id: z.string(), name: z.string(), email: z.string(), phone: z.string() }));

/**
 * A hundred contacts, spread evenly, whom that user sees.
 * @param {import("./installation.js").Installation} installation
 * @param {string} who
 */
export const sampleContacts = (installation, who) =>
  installation.withDatabase(async (sql) =>
    sampled.parse([
      ...(await sql`
        select sample.*, email.value as email, phone.value as phone
        from (
          select contacts.id, name_key as name from contacts join users on users.id = assigned_to
          where archived_at is null and ${who === "adviser" ? sql`users.email = 'adviser@example.test'` : sql`true`}
          order by hashtext(contacts.id::text) limit 100
        ) as sample
        join identities as email on email.contact_id = sample.id and email.kind = 'email'
        join identities as phone on phone.contact_id = sample.id and phone.kind = 'phone'`),
    ]),
  );

/** What is typed to find a person: a surname, a first name and a surname, an email or a phone. @param {z.infer<typeof sampled>[number]} contact @param {number} turn */
export function queryFor({ name, email, phone }, turn) {
  const words = name.split(" ");
  const byName = `${words[0]} ${words.at(-2)}`;
  return [words.at(-2), byName, email, words.slice(-2).join(" "), phone.slice(3)][turn % 5] ?? byName;
}

/** The text after each key. @param {string} query */
export const keystrokesOf = (query) =>
  [...query].flatMap((key, index) => (key === " " ? [] : query.slice(0, index + 1)));
