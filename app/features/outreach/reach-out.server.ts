/** The one gate for what workflows and campaigns send. */
import { v7 as newId } from "uuid";
import { only, type Database, type Transaction } from "~db/client.server";
import { insertMany } from "~db/insert-many";
import { contacts } from "~db/schema/contacts";
import { outreach } from "~db/schema/outreach";
import { isAnyOf } from "~db/sql";
import type { Visit } from "~/access/operation.server";
import type { Wording } from "~/features/mail-templates/compose.server";
import { isMarketing } from "~/features/whatsapp/templates/slots";
import { mailCourier } from "./by-mail.server";
import { listUnattended, textsFor, whatsAppCourier, type TemplateChoice } from "./by-whatsapp.server";
import type { Courier, Recipient } from "./courier.server";
import { matchKeyFor, obstacleFor, readersLanguage } from "./obstacles.server";
import type { Channel, Later, Purpose, Refused } from "./reasons";
import {
  findClosure,
  findExcess,
  listCounted,
  lockFrequency,
  readRules,
  type Counted,
} from "./timing.server";

export { obstacleFor };

export type Content = { channel: "email"; wording: Wording } | ({ channel: "whatsapp" } & TemplateChoice);

export type Outcome = { status: "queued"; outreachId: string } | Later | Refused;

interface Message {
  purpose: Purpose;
  content: Content;
}

export async function listWhatsAppTemplates(db: Database, language: string) {
  const all = await listUnattended(db);
  return [...new Set(all.map(({ name }) => name))].sort(new Intl.Collator(language).compare).map((name) => ({
    id: name,
    name,
    isMarketing: all.some((each) => each.name === name && isMarketing(each)),
    hasBlanks: all.some((each) => each.name === name && Object.values(textsFor(each)).includes("")),
  }));
}

async function lockPeople(tx: Transaction, channel: Channel, purpose: Purpose, recipients: Recipient[]) {
  const isChosen = isAnyOf(
    contacts.id,
    recipients.map(({ contactId }) => contactId),
  );
  await tx.select({ id: contacts.id }).from(contacts).where(isChosen).orderBy(contacts.id).for("key share");
  const { id, name, firstName, lastName } = contacts;
  const rows = await tx
    .select({
      id,
      name,
      firstName,
      lastName,
      language: readersLanguage,
      matchKey: matchKeyFor[channel],
      obstacle: obstacleFor(channel, purpose),
    })
    .from(contacts)
    .where(isChosen);
  return new Map(rows.map((row) => [row.id, row]));
}

async function admit(
  tx: Transaction,
  visit: Visit,
  channel: Channel,
  courier: Courier,
  recipients: Recipient[],
) {
  const { purpose } = courier;
  const people = await lockPeople(tx, channel, purpose, recipients);
  const rules = purpose === "service" ? null : await readRules(tx);
  if (rules) await lockFrequency(tx);

  const at = visit.now();
  const readers = [...people.values()].map(({ id, matchKey }) => ({
    contactId: id,
    matchKey: matchKey ?? "",
  }));
  const counted: Counted[] = rules ? await listCounted(tx, rules, visit.firm, at, readers) : [];
  const closure = rules && (await findClosure(rules, visit.firm, at));
  const rows: (typeof outreach.$inferInsert)[] = [];

  async function admitOne(recipient: Recipient): Promise<Outcome> {
    const { contactId } = recipient;
    const person = people.get(contactId);
    // One that is not there was merged into another.
    if (!person?.matchKey || person.obstacle)
      return { status: "refused", reason: person?.obstacle ?? "archived" };

    const row = { id: newId(), contactId, matchKey: person.matchKey, channel, purpose, at };
    const later = rules && ((await findExcess(rules, visit.firm, at, row, counted)) ?? closure);
    if (later) return later;

    const written = await courier.write({
      ...recipient,
      outreachId: row.id,
      matchKey: row.matchKey,
      person,
    });
    if ("status" in written) return written;
    rows.push({ ...row, ...written });
    counted.push(row);
    return { status: "queued", outreachId: row.id };
  }

  const outcomes: Outcome[] = [];
  for (const recipient of recipients) outcomes.push(await admitOne(recipient));
  await courier.dispatch?.();
  await insertMany(tx, outreach, rows);
  return outcomes;
}

/** Answers in the order of the recipients. What is queued leaves only if the transaction commits. */
export async function reachOutToMany(
  tx: Transaction,
  caller: Visit,
  { purpose, content }: Message,
  recipients: Recipient[],
): Promise<Outcome[]> {
  const visit = { ...caller, db: tx };
  const courier =
    content.channel === "email"
      ? mailCourier(tx, visit, purpose, content.wording)
      : await whatsAppCourier(tx, visit, purpose, content);
  return "status" in courier
    ? recipients.map(() => courier)
    : admit(tx, visit, content.channel, courier, recipients);
}

export async function reachOut(
  tx: Transaction,
  visit: Visit,
  { purpose, content, ...recipient }: Message & Recipient,
): Promise<Outcome> {
  return only(await reachOutToMany(tx, visit, { purpose, content }, [recipient]));
}
