/** Who may be written to, as SQL over `contacts`, so that a count, a dry run and a sending cannot disagree. */
import {
  and,
  desc,
  eq,
  exists,
  isNotNull,
  isNull,
  ne,
  or,
  sql,
  type SQL,
  type SQLWrapper,
} from "drizzle-orm";
import { chats } from "~db/schema/chats";
import { consents } from "~db/schema/consents";
import { contacts, identities } from "~db/schema/contacts";
import { suppressions } from "~db/schema/outreach";
import { users } from "~db/schema/users";
import { whatsappNumbers } from "~db/schema/whatsapp";
import { scalar, subquery } from "~db/sql";
import { twofold } from "~/features/whatsapp/numbers";
import type { Language } from "~/i18n/languages";
import type { Channel, Obstacle, Purpose } from "./reasons";

/** `variantsOf` for a match key, with each id after a prefix. */
function variantsIn(matchKey: SQLWrapper, prefix: "" | "phone:"): SQL {
  const digits = sql`split_part(${matchKey}, ':', 2)`;
  const forms = twofold.flatMap(({ pattern, extra }) =>
    ["", extra].map((added) => sql`regexp_replace(${digits}, ${pattern.source}, ${`\\1${added}\\2`})`),
  );
  const prefixed = [digits, ...forms].map((form) => sql`${prefix} || ${form}`);
  return sql`any(array[${sql.join(prefixed, sql`, `)}])`;
}

const selectNumbers = (where: SQL | undefined, column: SQL = sql`1`) =>
  subquery
    .select({ column })
    .from(whatsappNumbers)
    .innerJoin(chats, eq(chats.id, whatsappNumbers.chatId))
    .where(where);

const isNumberOf = (matchKey: SQLWrapper): SQL => sql`${whatsappNumbers.waId} = ${variantsIn(matchKey, "")}`;
const isInOwnFile = eq(chats.contactId, contacts.id);

const selectHeld = (kind: "email" | "phone", ...order: SQL[]) =>
  subquery
    .select({ matchKey: identities.matchKey })
    .from(identities)
    .where(and(eq(identities.contactId, contacts.id), eq(identities.kind, kind)))
    .orderBy(...order, desc(identities.isPrimary), identities.id)
    .limit(1);

const selectFromAccount = (value: SQL) =>
  subquery
    .select({ value })
    .from(users)
    .where(
      and(eq(users.contactId, contacts.id), isNull(users.deactivatedAt), eq(users.awaitsConfirmation, false)),
    );

const accountKey = selectFromAccount(sql`'email:' || lower(${users.email})`);

/** What they chose in the portal, or else what their file says. */
export const readersLanguage = scalar<Language | null>(
  sql`coalesce(${selectFromAccount(sql`${users.language}`)}, ${contacts.language})`,
);

const hasWritten = exists(
  selectNumbers(and(isInOwnFile, isNotNull(chats.lastInboundAt), isNumberOf(identities.matchKey))),
);

const hiddenNumberKey = selectNumbers(
  and(isInOwnFile, isNull(whatsappNumbers.waId)),
  sql`'whatsapp:' || ${whatsappNumbers.waUserId}`,
).limit(1);

/**
 * Where a message would go, as in `identities`. A mail goes where `findAddressee` says. A phone that has written
 * comes before the first on file, and someone who hides their number has WhatsApp's id for them.
 */
export const matchKeyFor: Record<Channel, SQL<string | null>> = {
  email: scalar(sql`coalesce(${accountKey}, ${selectHeld("email")})`),
  whatsapp: scalar(sql`coalesce(${selectHeld("phone", desc(hasWritten))}, ${hiddenNumberKey})`),
};

/** Null when they were never asked. */
const standing = (channel: Channel | null) =>
  subquery
    .select({ granted: consents.granted })
    .from(consents)
    .where(
      and(
        eq(consents.contactId, contacts.id),
        channel ? eq(consents.channel, channel) : isNull(consents.channel),
      ),
    )
    .orderBy(desc(consents.id))
    .limit(1);

const matchKey = sql`destination.match_key`;
const isSuppressed = (key: SQL): SQL =>
  exists(
    subquery
      .select({ id: suppressions.id })
      .from(suppressions)
      .where(sql`${suppressions.matchKey} = ${key}`),
  );
const hasNumber = (where: SQL): SQL =>
  exists(
    selectNumbers(
      and(
        where,
        or(isNumberOf(matchKey), eq(whatsappNumbers.waUserId, sql`split_part(${matchKey}, ':', 2)`)),
      ),
    ),
  );

/** The first that holds is the one reported. */
const checks = (channel: Channel, purpose: Purpose | SQLWrapper): Partial<Record<Obstacle, SQL>> => ({
  restricted: isNotNull(contacts.restrictedAt),
  archived: isNotNull(contacts.archivedAt),
  ...(channel === "email"
    ? { noEmail: isNull(matchKey), suppressed: isSuppressed(matchKey) }
    : {
        noPhone: isNull(matchKey),
        suppressed: isSuppressed(variantsIn(matchKey, "phone:")),
        optedOut: hasNumber(isNotNull(whatsappNumbers.optedOutAt)),
      }),
  withdrawn: sql`not ${standing(channel)} or not ${standing(null)}`,
  noConsent: sql`${purpose} = 'promotion' and ${standing(channel)} is not true`,
  // What is written there is read by whoever sees that other file, and outlives the erasure of this one.
  ...(channel === "whatsapp" && { inAnotherFile: hasNumber(ne(chats.contactId, contacts.id)) }),
});

export function obstacleFor(channel: Channel, purpose: Purpose | SQLWrapper): SQL<Obstacle | null> {
  const cases = Object.entries(checks(channel, purpose)).map(
    ([name, holds]) => sql`when ${holds} then ${name}`,
  );
  // Without the offset, Postgres would look the address up once for each check.
  return scalar(sql`(select case ${sql.join(cases, sql` `)} end
    from (select ${matchKeyFor[channel]} as match_key offset 0) destination)`);
}
