import { and, eq, inArray } from "drizzle-orm";
import { z } from "zod";
import { messages } from "~db/schema/chats";
import { contacts } from "~db/schema/contacts";
import { mails } from "~db/schema/mails";
import { outreach } from "~db/schema/outreach";
import { workflowRuns } from "~db/schema/workflows";
import { runStatuses } from "~db/vocabulary";
import type { RunNote } from "~db/workflow-definition";
import { defineOperation, type Context } from "~/access/operation.server";
import { matchContacts } from "~/features/contacts/search/match-contacts.server";
import type { ErrorCode } from "~/i18n/keys";
import { translateError, translators } from "~/i18n/translate.server";
import { anyText, optional } from "~/platform/input/fields.server";
import { pagingFields } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { capitalize } from "../capitalize";
import { loadChoices } from "../choices.server";
import { needs, oneWorkflow } from "../records.server";
import { wordingWith } from "../sentence.server";
import { visibleRuns, type RunRow } from "./records.server";

/** What has become of each message since it was queued. */
async function readFates({ db }: Context, runs: RunRow[]): Promise<Map<unknown, string | null>> {
  const ids = runs.flatMap(({ notes }) =>
    notes.flatMap(({ values }) => values?.outreachId?.toString() ?? []),
  );
  const rows = await db
    .select({ id: outreach.id, ofMail: mails.status, ofMessage: messages.status })
    .from(outreach)
    .leftJoin(mails, eq(mails.id, outreach.mailId))
    .leftJoin(messages, eq(messages.id, outreach.messageId))
    .where(inArray(outreach.id, ids));
  return new Map(rows.map(({ id, ofMail, ofMessage }) => [id, ofMail ?? ofMessage]));
}

export const listRuns = defineOperation({
  needs: [needs, "customers:list"],
  input: oneWorkflow.extend({
    ...pagingFields,
    q: optional(anyText(200)),
    status: optional(z.enum(runStatuses)),
  }),

  async run(context, { workflowId, q, status, ...paging }) {
    const { db, actor, language } = context;
    const where = and(
      eq(workflowRuns.workflowId, workflowId),
      status ? eq(workflowRuns.status, status) : undefined,
      q ? await matchContacts(context, q, workflowRuns.contactId) : undefined,
    );
    const page = await paginate(db, {
      paging,
      order: { key: workflowRuns.createdAt, id: workflowRuns.id, descending: true },
      select: (within) =>
        db
          .select({ run: workflowRuns, contact: { id: contacts.id, name: contacts.name } })
          .from(workflowRuns)
          .leftJoin(contacts, eq(contacts.id, workflowRuns.contactId))
          .where(visibleRuns(actor, and(where, within))),
      placeOf: ({ run }) => [run.createdAt, run.id],
    });

    const { t } = translators[language];
    const { wordCondition, wordAction } = wordingWith(context, await loadChoices(context));
    const fates = await readFates(
      context,
      page.content.map(({ run }) => run),
    );

    function wordResult(
      { conditions }: RunRow,
      { code, values = {}, condition: place = -1 }: RunNote,
    ): string {
      if (code === "refusal") return translateError(language, values.refusal as ErrorCode, values);
      if (code === "queued")
        return t(`workflows:fates.${fates.get(values.outreachId)}`, t("workflows:fates.queued"));
      const condition = conditions[place];
      const replace = {
        ...values,
        condition: condition && wordCondition(condition),
        reason:
          values.reason && t(`outreach:reasons.${values.reason}`, { defaultValue: "", replace: values }),
      };
      return t(`workflows:notes.${code}`, { defaultValue: code, replace, count: Number(values.count) });
    }

    return mapPage(page, ({ run, contact }) => ({
      id: run.id,
      contact,
      status: run.status,
      at: run.createdAt.toISOString(),
      dueAt: run.status === "waiting" ? (run.dueAt?.toISOString() ?? null) : null,
      isMoving: run.status === "calling" || (run.dueAt !== null && run.dueAt <= context.now()),
      notes: run.notes.map((note) => {
        const action = run.actions[note.action ?? -1];
        return {
          at: note.at,
          action: action ? capitalize(wordAction(action)) : null,
          result: wordResult(run, note),
        };
      }),
    }));
  },
});

export type RunView = Awaited<ReturnType<typeof listRuns>>["content"][number];
