import { can } from "~/access/actor";
import { defineOperation, noInput } from "~/access/operation.server";
import { checkingByRow } from "~/access/visibility.server";
import { listChats } from "~/features/chats/list-chats.server";
import { listContacts } from "~/features/contacts/list-contacts.server";
import { listReviewQueue } from "~/features/documents/review-queue.server";
import { listMeetings } from "~/features/meetings/list-meetings.server";
import { listProceedings } from "~/features/proceedings/list-proceedings.server";
import { listExpiries } from "~/features/reminders/due-days.server";
import { listTasks } from "~/features/tasks/list-tasks.server";
import { findFirstSteps } from "./first-steps.server";

/** A glance needs no exact figure past this, and a large firm would wait for it. */
const top = { size: 5, countUpTo: 200 };
/** More, so that a full morning does not hide the afternoon. */
const meetingsShown = 10;

/** Each part is the top of a real list, so its figure always agrees with the list that it opens. */
export const getToday = defineOperation({
  needs: "staff",
  input: noInput,

  async run(visit) {
    const context = checkingByRow(visit);
    const { actor } = context;
    const listDue = (due: "late" | "week" | "deadline") =>
      can(actor, "proceedings:list") ? listProceedings(context, { due, ...top, sort: "number" }) : null;

    const [meetings, tasks, expiries, chats, documents, late, week, deadlines, leads] = await Promise.all([
      can(actor, "meetings:list")
        ? listMeetings(context, { show: "today", ...top, size: meetingsShown })
        : null,
      can(actor, "tasks:list") ? listTasks(context, { due: "today", ...top }) : null,
      can(actor, "documents:list") ? listExpiries(context, top) : null,
      can(actor, "chats:list") ? listChats(context, { show: "waiting", state: "open", ...top }) : null,
      can(actor, ["documents:list", "documents:approve"]) ? listReviewQueue(context, top) : null,
      listDue("late"),
      listDue("week"),
      listDue("deadline"),
      can(actor, "customers:list")
        ? listContacts(context, { type: "lead", show: "recent", sort: "createdAt,desc", ...top })
        : null,
    ]);
    const firstSteps = actor.kind === "administrator" ? await findFirstSteps(context.db) : null;
    const dayInWords = context
      .now()
      .toLocaleDateString(context.language, { dateStyle: "full", timeZone: context.firm.timeZone });
    return {
      dayInWords,
      firstSteps,
      meetings,
      tasks,
      expiries,
      chats,
      documents,
      late,
      week,
      deadlines,
      leads,
    };
  },
});
