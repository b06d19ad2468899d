import { can } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { describeDetail, detailToText } from "~/features/contacts/describe-detail.server";
import { detailNames } from "~/features/contacts/details.server";
import { listVisibleRelatives } from "~/features/contacts/family.server";
import { findVisibleContact, readDetails } from "~/features/contacts/records.server";
import { listModuleAnswers } from "~/features/modules/get-answers.server";
import { listStepAnswers } from "~/features/rating/steps.server";
import { translators } from "~/i18n/translate.server";
import { heading, table, type Block } from "~/platform/pdf/blocks";

type Rows = { label: string; answer: string | null }[];

const personal = detailNames.filter((field) => !["type", "tags", "language"].includes(field));

const toTable = (rows: Rows): Block =>
  table({
    columns: [{ share: 1 }, { share: 1 }],
    rows: rows.map(({ label, answer }) => [label, answer ?? "—"]),
  });

async function describePerson({ db, actor, language }: Context, personId: string): Promise<Block> {
  const details = await readDetails(db, await findVisibleContact(db, actor, personId));
  return toTable(
    personal.map((field) => {
      const value = detailToText(details[field]);
      return {
        label: translators[language].t(`contacts:fields.${field}`),
        answer: value && describeDetail(field, value, language),
      };
    }),
  );
}

/** Gives a way to ask for what is on file about each of the family. Modules that are for staff alone are left out. */
export async function readAnswerSheets(context: Context, contactId: string) {
  const { db, actor } = context;
  const mayRead = can(actor, "answers:list");
  const steps = mayRead ? await listStepAnswers(context, { contactId }) : [];
  const modules = mayRead ? (await listModuleAnswers(context, { contactId })).modules : [];
  const seen = [{ id: contactId }, ...(await listVisibleRelatives(db, actor, contactId))];

  return async (personId: string): Promise<Block[]> => {
    const isSeen = can(actor, "customers:list") && seen.some(({ id }) => id === personId);
    const sections = [
      ...modules
        .filter(({ isForStaff }) => !isForStaff)
        .map(({ name, parts }) => ({
          name,
          sheets: parts.flatMap(({ person, isEmpty, sheets }): { rows: Rows }[] =>
            person.id === personId && !isEmpty ? sheets : [],
          ),
        })),
      ...(personId === contactId ? steps : [])
        .filter(({ isDone }) => isDone)
        .map(({ name, rows }) => ({ name, sheets: [{ rows }] })),
    ].filter(({ sheets }) => sheets.length > 0);

    return [
      ...(isSeen ? [await describePerson(context, personId)] : []),
      ...sections.flatMap(({ name, sheets }) => [heading(name), ...sheets.map(({ rows }) => toTable(rows))]),
    ];
  };
}
