/** Document requests and decisions, for a customer who prefers WhatsApp. */
import { and, eq, inArray, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { documents, documentVersions } from "~db/schema/documents";
import { steps } from "~db/schema/proceedings";
import { subquery } from "~db/sql";
import { visitAsSystem, type Visit } from "~/access/operation.server";
import { joinsCurrentVersion } from "~/features/documents/views.server";
import { inOneList, nameDocuments, readVariables } from "~/features/inbox/case.server";
import { translators } from "~/i18n/translate.server";
import { defineSubscriber } from "~/platform/events/drain.server";
import { defineJob, enqueue } from "~/platform/queue/jobs.server";
import { transact } from "~/platform/transact.server";
import { sendNotice } from "./outbound/automatic.server";
import {
  lockLine,
  readNumber,
  selectNumbersOf,
  updateNumber,
  type Line,
  type NumberRow,
} from "./records.server";

/** A reviewer who goes through several documents causes one message of each kind, not one for each. */
const gatherSeconds = 20;

const wantsNotices = ({ getsNotices, optedOutAt }: NumberRow): boolean => getsNotices && !optedOutAt;

async function readReasons(tx: Transaction, documentIds: string[]): Promise<Map<string, string | null>> {
  const rows = await tx
    .select({ id: documents.id, reason: documentVersions.reason })
    .from(documents)
    .innerJoin(documentVersions, joinsCurrentVersion)
    .where(inArray(documents.id, documentIds));
  return new Map(rows.map(({ id, reason }) => [id, reason]));
}

/** Each is spoken of as it stands now, so a request that has been met in the meantime is not made. */
async function tellOfDocuments(
  tx: Transaction,
  visit: Visit,
  { chat, contact, number }: Line,
): Promise<void> {
  const { variables, language } = await readVariables(visit, contact.id);
  const isToTell = and(eq(documents.contactId, contact.id), inArray(documents.id, number.documentsToTell));
  const named = await nameDocuments({ ...visit, language }, isToTell);
  const reasons = await readReasons(tx, number.documentsToTell);
  const t = translators[language].getFixedT(null, "whatsapp");

  const notices = [
    { name: "approved" as const, about: named.filter(({ status }) => status === "approved"), reason: "" },
    ...named
      .filter(({ status }) => status === "rejected")
      .map((each) => ({ name: "rejected" as const, about: [each], reason: reasons.get(each.id) ?? "" })),
    { name: "requested" as const, about: named.filter(({ status }) => status === "requested"), reason: "" },
  ];
  for (const { name, about, reason } of notices.filter((each) => each.about.length > 0)) {
    const own = {
      documents: inOneList(
        about.map((each) => each.name),
        language,
      ),
      reason,
    };
    const text = t(`documents.${name}`, { replace: { ...own, name: variables["customer.firstName"] } });
    await sendNotice(tx, visit, chat, { name, language, text, variables: { ...variables, ...own } });
  }
}

export const sendDocumentNotices = defineJob({
  name: "sendDocumentNotices",
  payload: z.object({ chatId: z.uuid() }),

  async run(services, { chatId }) {
    const visit = await visitAsSystem(services);
    await transact(services.db, async (tx) => {
      if ((await readNumber(tx, chatId)).length === 0) return;
      const line = await lockLine(tx, chatId);
      await updateNumber(tx, chatId, { documentsToTell: [] });
      const isWanted = services.settings.whatsapp && wantsNotices(line.number) && !line.contact.archivedAt;
      if (isWanted) await tellOfDocuments(tx, { ...visit, db: tx }, line);
    });
  },
});

async function gather(
  tx: Transaction,
  { contactId, at }: { contactId: string; at: Date },
  which: SQL | undefined,
) {
  const chosen = (await selectNumbersOf(tx, contactId)).find(({ number }) => wantsNotices(number));
  if (!chosen) return;
  const { chat, number } = await lockLine(tx, chosen.number.chatId);
  const added = await tx.select({ id: documents.id }).from(documents).where(which);
  await updateNumber(tx, chat.id, {
    documentsToTell: [...number.documentsToTell, ...added.map(({ id }) => id)],
  });
  const runAt = new Date(at.getTime() + gatherSeconds * 1000);
  await enqueue(tx, sendDocumentNotices, { chatId: chat.id }, { runAt, key: `documents:${chat.id}` });
}

const gatherDecisions = defineSubscriber({
  on: ["document.requested", "document.approved", "document.rejected"],
  react: (tx, event) => gather(tx, event, eq(documents.id, event.documentId)),
});

/** A step's checklist is asked for when the step starts. */
const gatherChecklists = defineSubscriber({
  on: ["proceeding.opened", "step.started"],

  react(tx, event) {
    const started = subquery
      .select({ id: steps.id })
      .from(steps)
      .where(and(eq(steps.proceedingId, event.proceedingId), eq(steps.status, "active")));
    return gather(tx, event, and(inArray(documents.stepId, started), eq(documents.status, "requested")));
  },
});

export const documentNoticesByWhatsApp = [gatherDecisions, gatherChecklists];
