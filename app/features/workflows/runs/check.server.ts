import { and, eq, isNull, sql } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import type { Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { findUnmet } from "../condition-fields.server";
import { isMessage, needsContact } from "../kinds";
import { isTimed, stillStands } from "../occasions.server";
import type { RunRow } from "./records.server";
import { startRuns } from "./start-runs.server";
import type { Step } from "./steps.server";

const findUnmetIn = (context: Context, { conditions, occasion, createdAt }: RunRow) =>
  findUnmet(context, conditions, {
    occasion: sql`${JSON.stringify(occasion)}::text::jsonb`,
    since: sql`${createdAt.toISOString()}::timestamptz`,
  });

/** True at the start and after a wait, until the run itself has changed the file: it must not trip on its own tag. */
function isUntouched({ actions, position }: RunRow): boolean {
  const done = actions.slice(0, position);
  return done.slice(done.findLastIndex(({ kind }) => kind === "wait") + 1).every(isMessage);
}

/** Null when the run may take its next action. */
export async function checkRun(context: Context, run: RunRow): Promise<Step | null> {
  const { contactId, trigger, conditions, actions, position, occasion } = run;
  const end = (code: string, condition?: number): Step => ({
    then: position === 0 ? "skipped" : "stopped",
    note: { code, condition, action: undefined },
  });
  if (!contactId) return conditions.length > 0 || actions.some(needsContact) ? end("noContact") : null;

  const [contact] = await context.db
    .select({
      archivedAt: contacts.archivedAt,
      restrictedAt: contacts.restrictedAt,
      unmet: await findUnmetIn(context, run),
    })
    .from(contacts)
    .where(and(eq(contacts.id, contactId), visibleTo(context.actor, contacts.id)));
  if (!contact) return end("notSeen");

  const isAboutArchiving = trigger.kind === "event" && trigger.event === "contact.archived";
  if (contact.restrictedAt || (contact.archivedAt && !isAboutArchiving)) return end("archived");
  if (isTimed(trigger) && !(await stillStands(context, trigger, contactId, occasion)))
    return end(trigger.kind === "silence" ? "heardFrom" : "dateGone");
  return contact.unmet !== null && isUntouched(run) ? end("unmet", contact.unmet) : null;
}

/** A change in a watched page is about nobody, so its conditions choose whom it is for. */
export async function startForEachContact(tx: Transaction, context: Context, run: RunRow): Promise<Step> {
  const chosen = await tx
    .select({ id: contacts.id })
    .from(contacts)
    .where(
      and(
        visibleTo(context.actor, contacts.id),
        isNull(contacts.archivedAt),
        isNull(await findUnmetIn(context, run)),
      ),
    );
  const starts = chosen.map(({ id }) => ({
    contactId: id,
    cause: `${run.key}:${id}`,
    occasion: run.occasion,
  }));
  const count = await startRuns(tx, run.workflowId, run, starts, context.now());
  return { then: "done", note: { code: "fannedOut", values: { count }, action: undefined } };
}
