/** The actions. Those that change a file call the operation that staff would, as the workflow's owner. */
import { and, desc, eq, sql } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { proceedings, steps } from "~db/schema/proceedings";
import type { Action } from "~db/workflow-definition";
import type { Context } from "~/access/operation.server";
import { assignContact } from "~/features/contacts/change-access.server";
import { tagContacts } from "~/features/contacts/change-many.server";
import { findVisibleContact, readDetails, type ContactRow } from "~/features/contacts/records.server";
import { findInStep } from "~/features/documents/checklist.server";
import { moveLead } from "~/features/leads/move-lead.server";
import { openProceeding } from "~/features/proceedings/open-proceeding.server";
import { requestDocument } from "~/features/proceedings/plan-steps.server";
import { minutesFrom } from "~/platform/days";
import type { ActionOf } from "../kinds";
import type { RunRow } from "./records.server";
import { sendMessage } from "./send-message.server";
import { next, type Step } from "./steps.server";
import { assignTask, tellColleague } from "./tell-staff.server";
import { prepareWebhook } from "./webhook.server";

const unitMinutes = { minutes: 1, hours: 60, days: 24 * 60 };

async function askForDocument(
  context: Context,
  { occasion }: RunRow,
  contactId: string,
  typeId: string,
): Promise<Step> {
  const [step] = await context.db
    .select({ id: steps.id })
    .from(steps)
    .innerJoin(proceedings, and(eq(proceedings.id, steps.proceedingId), eq(proceedings.status, "open")))
    .where(and(eq(steps.contactId, contactId), eq(steps.status, "active")))
    .orderBy(
      desc(sql`${proceedings.id}::text = ${occasion.proceedingId ?? ""}`),
      desc(proceedings.number),
      steps.position,
    )
    .limit(1);
  if (!step) return next("noStep");
  if (
    await findInStep(context.db, {
      contactId,
      aboutContactId: contactId,
      stepId: step.id,
      typeId,
      label: null,
    })
  )
    return next("already");

  await requestDocument(context, { stepId: step.id, typeId });
  return next("done");
}

type Change = ActionOf<"assign" | "tag" | "stage" | "document" | "proceeding">;

async function changeFile(context: Context, run: RunRow, contact: ContactRow, action: Change): Promise<Step> {
  const { db } = context;
  const contactId = contact.id;
  switch (action.kind) {
    case "assign":
      if (contact.assignedTo === action.userId) return next("already");
      await assignContact(context, { contactId, assignedTo: action.userId });
      break;
    case "tag":
      if ((await readDetails(db, contact)).tags.includes(action.tag)) return next("already");
      await tagContacts(context, { contactIds: [contactId], tags: [action.tag] });
      break;
    case "stage":
      if (contact.type !== "lead") return next("notALead");
      if (contact.stageId === action.stageId) return next("already");
      await moveLead(context, { contactId, stageId: action.stageId, lostReason: action.reason });
      break;
    case "document":
      return askForDocument(context, run, contactId, action.typeId);
    case "proceeding": {
      const { templateId } = action;
      const isOpen = and(
        eq(proceedings.contactId, contactId),
        eq(proceedings.templateId, templateId),
        eq(proceedings.status, "open"),
      );
      if ((await db.$count(proceedings, isOpen)) > 0) return next("already");
      await openProceeding(context, { contactId, templateId });
    }
  }
  return next("done");
}

export async function perform(tx: Transaction, context: Context, run: RunRow): Promise<Step> {
  const action: Action | undefined = run.actions[run.position];
  if (!action) return { then: "done" };
  const contact = run.contactId ? await findVisibleContact(tx, context.actor, run.contactId) : null;

  switch (action.kind) {
    case "wait":
      return {
        then: "next",
        at: minutesFrom(context.now(), action.amount * unitMinutes[action.unit]),
        note: { code: "waiting" },
      };
    case "notify":
      return tellColleague(tx, context, run, contact, action);
    case "task":
      return assignTask(context, run, contact, action);
    case "webhook":
      return { then: "calling", request: await prepareWebhook(context, run, contact, action.url) };
    case "mail":
    case "whatsapp":
      return contact ? sendMessage(tx, context, run, contact.id, action) : next("noContact");
    default:
      return contact ? changeFile(context, run, contact, action) : next("noContact");
  }
}
