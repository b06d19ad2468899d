import { eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { users } from "~db/schema/users";
import { can } from "~/access/actor";
import { listActors } from "~/access/load-actor.server";
import { today, type Context } from "~/access/operation.server";
import { listViewers } from "~/access/visibility.server";
import type { ContactRow } from "~/features/contacts/records.server";
import { readValues } from "~/features/mail-templates/read-values.server";
import { notify } from "~/features/notifications/notify.server";
import { createTask } from "~/features/tasks/save-task.server";
import { recordEvent } from "~/platform/events/record.server";
import { inOneLine } from "~/platform/one-line";
import { fillText, variablesIn } from "~/platform/variables";
import type { ActionOf } from "../kinds";
import type { RunRow } from "./records.server";
import { next, type Step } from "./steps.server";
import { readWatchValues } from "./watch-values.server";

type Errand = ActionOf<"notify" | "task">;

/** The workflow's owner stands in for someone who is gone or could not see it, so that the work is not lost. */
async function prepare(
  context: Context,
  { occasion }: RunRow,
  contact: ContactRow | null,
  { kind, person, text }: Errand,
) {
  const { db, actor } = context;
  const wantedId = person === "adviser" ? contact?.assignedTo : person;
  const isWanted = eq(users.id, wantedId ?? actor.userId);
  const [able] = await (contact ? listViewers(db, contact.id, isWanted) : listActors(db, isWanted));
  const userId = able && (kind === "notify" || can(able, "tasks:list")) ? able.userId : actor.userId;

  const values: Partial<Record<string, string | null>> = {
    ...(contact && (await readValues(context, contact.id, variablesIn(text), occasion))),
    ...(await readWatchValues(db, occasion)),
  };
  const words = fillText(text, (name) => values[name] || "—").replace(/\s+/g, " ");
  return { userId, words, step: next(userId === wantedId ? "done" : "toOwner") };
}

function linkFor({ occasion }: RunRow, contact: ContactRow | null): string {
  if (contact) return `/admin/customers/${contact.id}`;
  if (occasion.watchId) return `/admin/scrapy/${occasion.watchId}`;
  return occasion.inquiryId ? `/admin/lead-inquiries/${occasion.inquiryId}` : "/admin/notifications";
}

export async function tellColleague(
  tx: Transaction,
  context: Context,
  run: RunRow,
  contact: ContactRow | null,
  action: ActionOf<"notify">,
): Promise<Step> {
  const { workflowId, contactId } = run;
  const { userId, words, step } = await prepare(context, run, contact, action);
  const id = await recordEvent(tx, context, { type: "workflow.notified", workflowId, contactId });
  const description = inOneLine(words, contact && !words.includes(contact.name) && contact.name);
  await notify(
    tx,
    { id, contactId, actorId: null, at: context.now() },
    { rule: "workflowSaid", userId, link: linkFor(run, contact), describe: () => description },
  );
  return step;
}

export async function assignTask(
  context: Context,
  run: RunRow,
  contact: ContactRow | null,
  action: ActionOf<"task">,
): Promise<Step> {
  const { userId, words, step } = await prepare(context, run, contact, action);
  const { proceedingId } = run.occasion;
  await createTask(context, {
    title: words.slice(0, 200),
    priority: action.priority,
    assignedTo: userId,
    contactId: run.contactId,
    proceedingId: proceedingId?.toString(),
    ...(action.days > 0 ? { businessDays: action.days } : { dueOn: today(context) }),
  });
  return step;
}
