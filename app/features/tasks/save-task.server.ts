import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { tasks } from "~db/schema/tasks";
import { users } from "~db/schema/users";
import { priorities } from "~db/vocabulary";
import { staffHolds } from "~/access/load-actor.server";
import { defineOperation, today, type Context } from "~/access/operation.server";
import { timeZoneOf } from "~/access/time-zone.server";
import { assigneeFields, makeAssignable } from "~/features/contacts/make-assignable.server";
import { addBusinessDays } from "~/features/firm/business-days.server";
import { requireStaffMember } from "~/features/users/staff.server";
import { listChanges } from "~/platform/events/changes";
import { recordEvent } from "~/platform/events/record.server";
import { day, id, optional, text, wholeNumber } from "~/platform/input/fields.server";
import { requireInstant, time } from "~/platform/input/moments.server";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { wordsOf } from "~/platform/words";
import { changeLinks, completeLinks } from "./links.server";
import { aboutTask, announceTasks, changeTask, oneTask, type TaskRow } from "./records.server";
import { getTaskView } from "./views.server";

const usualReminderTime = "08:00";

const taskFields = z.object({
  title: text(200),
  notes: optional(text(5000)),
  priority: z.enum(priorities).optional(),
  ...assigneeFields,
  contactId: optional(id),
  proceedingId: optional(id),
  stepId: optional(id),
  dueOn: optional(day),
  businessDays: optional(wholeNumber(1, 365)).describe("Sets `dueOn` this many business days after today"),
  remindOn: optional(day),
  remindTime: optional(time).describe(`On the caller's clock. By default, ${usualReminderTime}`),
});
type Fields = Partial<z.output<typeof taskFields>>;

export const createTask = defineOperation({
  needs: ["tasks:list", "tasks:update"],
  input: taskFields,

  async run(context, fields) {
    const { userId } = context.actor;
    const { title, notes, priority = "normal", assignedTo = userId, shareWith } = fields;
    const dueOn = await chooseDueDay(context, fields, null);

    return transact(context.db, async (tx) => {
      const links = await completeLinks(tx, context.actor, fields);
      if (assignedTo) await requireAssignable(tx, context, links.contactId, { assignedTo, shareWith });
      const planned = { ...titled(title), notes, priority, assignedTo, dueOn, ...links };
      const made = { ...chooseReminder(context, fields, null), createdBy: userId, createdAt: context.now() };
      const task = only(
        await tx
          .insert(tasks)
          .values({ ...planned, ...made })
          .returning(),
      );

      await recordEvent(tx, context, { type: "task.created", ...aboutTask(task) });
      if (assignedTo && (assignedTo !== userId || context.origin))
        await recordEvent(tx, context, { type: "task.assigned", ...aboutTask(task), userId: assignedTo });
      await announceTasks(tx, [task]);
      return getTaskView({ ...context, db: tx }, task.id);
    });
  },
});

/** A field that is left out stays as it is, and a blank one is cleared. */
export const updateTask = defineOperation({
  needs: ["tasks:list", "tasks:update"],
  input: oneTask.extend(taskFields.partial().shape),

  run: (context, { taskId, ...fields }) =>
    changeTask(context, taskId, async (tx, before) => {
      const { title = before.title, notes, priority, assignedTo = before.assignedTo, shareWith } = fields;
      const { contactId, ...links } = {
        contactId: before.contactId,
        ...(await changeLinks(tx, context.actor, before, fields)),
      };
      const isReassigned = assignedTo !== before.assignedTo;
      if (assignedTo && (isReassigned || contactId !== before.contactId))
        await requireAssignable(tx, context, contactId, { assignedTo, shareWith });

      const dueOn = await chooseDueDay({ ...context, db: tx }, fields, before.dueOn);
      const planned = { ...titled(title), notes, priority, assignedTo, dueOn, contactId, ...links };
      const task = only(
        await tx
          .update(tasks)
          .set({ ...planned, ...chooseReminder(context, fields, before.remindAt) })
          .where(eq(tasks.id, taskId))
          .returning(),
      );

      if (listChanges(assignedTo ? { ...before, assignedTo } : before, task).length > 0)
        await recordEvent(tx, context, { type: "task.changed", ...aboutTask(task) });
      if (assignedTo && isReassigned)
        await recordEvent(tx, context, { type: "task.assigned", ...aboutTask(task), userId: assignedTo });
      if (contactId !== before.contactId) await announceTasks(tx, [task]);
      return getTaskView({ ...context, db: tx }, taskId);
    }),
});

const titled = (title: string) => ({ title, titleKey: wordsOf(title).join(" ") });

async function requireAssignable(
  tx: Transaction,
  context: Context,
  contactId: string | null,
  choice: { assignedTo: string; shareWith?: string | null },
): Promise<void> {
  await requireStaffMember(tx, choice.assignedTo);
  if ((await tx.$count(users, and(eq(users.id, choice.assignedTo), staffHolds("tasks:list")))) === 0)
    throw invalidField("assignedTo", "tasks.cannotSeeTasks");
  if (contactId) await makeAssignable(tx, context, contactId, choice);
}

/** A form sends the day that it showed along with a count of business days, which then replaces it. */
async function chooseDueDay(context: Context, { dueOn, businessDays }: Fields, current: TaskRow["dueOn"]) {
  if (!businessDays) return dueOn === undefined ? current : dueOn;
  if (dueOn && dueOn !== current) throw invalidField("businessDays", "tasks.dayOrCount");
  const counted = await addBusinessDays(context, today(context), businessDays);
  if (!counted) throw invalidField("businessDays", "tasks.noBusinessDays");
  return counted;
}

/** A reminder that stays as it was is not sent again. */
function chooseReminder(context: Context, { remindOn, remindTime }: Fields, current: Date | null) {
  if (!remindOn && remindTime && !(current && remindOn === null))
    throw invalidField("remindOn", "tasks.reminderDay");
  if (!remindOn) return remindOn === null && current ? { remindAt: null, remindedAt: null } : {};

  const remindAt = requireInstant(
    timeZoneOf(context),
    remindOn,
    remindTime ?? usualReminderTime,
    "remindTime",
  );
  if (remindAt.getTime() === current?.getTime()) return {};
  if (remindAt < context.now()) throw invalidField("remindOn", "tasks.pastReminder");
  return { remindAt, remindedAt: null };
}
