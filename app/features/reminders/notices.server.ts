import { eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { deadlines } from "~db/schema/proceedings";
import { findAddressee } from "~/features/contacts/addressee.server";
import { readDocument } from "~/features/documents/notices.server";
import { nameDocument } from "~/features/documents/views.server";
import { notify } from "~/features/notifications/notify.server";
import type { Language } from "~/i18n/languages";
import { formatDay } from "~/platform/days";
import { defineSubscriber } from "~/platform/events/drain.server";
import type { RecordedEvent } from "~/platform/events/types";
import { getFirm } from "~/platform/firm.server";
import { queueMail } from "~/platform/mail/queue.server";
import { openSystemMail } from "~/platform/mail/system-mails.server";
import { inOneLine } from "~/platform/one-line";
import { selectDeadlines } from "./due-days.server";

const rules = {
  "proceeding.deadlineNear": { staff: "deadlineNear", own: "ownDeadlineNear" },
  "document.expiring": { staff: "documentExpiring", own: "ownDocumentExpiring" },
  "document.expired": { staff: "documentExpired", own: "ownDocumentExpired" },
} as const;

type Warning = RecordedEvent<keyof typeof rules>;

const dated = ({ dueOn }: Warning, ...parts: (string | false)[]): string =>
  inOneLine(...parts, formatDay(dueOn));

/** In the portal, which mails what goes unseen there. A customer with no account is mailed at once. */
async function tellCustomer(
  tx: Transaction,
  event: Warning,
  link: string,
  describe: (language: Language) => string,
) {
  const rule = rules[event.type].own;
  const firm = await getFirm(tx);
  const { userId, email, name, firstName, language } = await findAddressee(tx, firm, event.contactId);
  if (userId) return notify(tx, event, { rule, link, describe });
  if (!email) return;

  const opening = await openSystemMail(tx, rule, language, { name: firstName });
  const letter = { ...opening, items: [describe(language)] };
  await queueMail(
    tx,
    { toAddress: email, toName: name, contactId: event.contactId, replyTo: firm.publicEmail },
    letter,
    event.at,
  );
}

const tellOfDeadline = defineSubscriber({
  on: ["proceeding.deadlineNear"],

  async react(tx, event) {
    const [unmet] = await selectDeadlines(tx, eq(deadlines.id, event.deadlineId));
    if (!unmet) return;
    const { deadline, contact } = unmet;
    await notify(tx, event, {
      rule: rules[event.type].staff,
      responsibleId: contact.assignedTo,
      link: `/admin/proceedings/${deadline.proceedingId}/steps`,
      describe: () => dated(event, deadline.name, contact.name),
    });
    await tellCustomer(tx, event, "/app/proceedings", () => dated(event, deadline.name));
  },
});

const tellOfExpiry = defineSubscriber({
  on: ["document.expiring", "document.expired"],

  async react(tx, event) {
    const { document, names, about, responsibleId } = await readDocument(tx, event.documentId);
    const nameIn = (language: Language): string => nameDocument({ names, ...document }, language);
    await notify(tx, event, {
      rule: rules[event.type].staff,
      responsibleId,
      link: `/admin/documents/${document.id}`,
      describe: (language) => dated(event, nameIn(language), about),
    });
    const link = document.stepId ? `/app/proceedings?step=${document.stepId}` : "/app";
    const whose = document.aboutContactId !== document.contactId && about;
    await tellCustomer(tx, event, link, (language) => dated(event, nameIn(language), whose));
  },
});

export const reminderNotices = [tellOfDeadline, tellOfExpiry];
