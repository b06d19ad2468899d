/** What the editor's dialogs offer. */
import { z } from "zod";
import { can } from "~/access/actor";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { asChoices } from "~/features/questions/catalogue.server";
import { translators } from "~/i18n/translate.server";
import { anyText, optional } from "~/platform/input/fields.server";
import { formatDecimal } from "~/platform/numbers";
import { capitalize } from "../capitalize";
import { loadChoices, type Choice } from "../choices.server";
import { fieldNames, fieldOf, needOf } from "../condition-fields.server";
import { findWorkflow, needs, oneWorkflow } from "../records.server";
import { familyOf, needToHearOf, triggerEvents, wordEventType } from "../trigger-events.server";
import { describeSubject } from "./read-parts.server";

const bare = (choices: Choice[]): Choice[] => choices.map(({ id, name }) => ({ id, name }));

function offerEvents({ actor, language }: Context) {
  const { t } = translators[language];
  return triggerEvents
    .filter((type) => can(actor, needToHearOf(type)))
    .map((type) => ({
      id: type,
      name: capitalize(wordEventType(type, language)),
      group: t(`workflows:families.${familyOf(type)}`, t("workflows:families.other")),
    }));
}

export const getTriggerForm = defineOperation({
  needs,
  input: noInput,

  async run(context) {
    const { lists } = await loadChoices(context);
    return { events: offerEvents(context), watches: can(context.actor, "watches:list") ? lists.watches : [] };
  },
});

/** `dialog` is `condition.2` for the third, and `find` is what the picker has been changed to. */
export const getConditionForm = defineOperation({
  needs,
  input: oneWorkflow.extend({ dialog: z.string(), find: optional(anyText(40)) }),

  async run(context, { workflowId, dialog, find }) {
    const { db, actor, firm, language } = context;
    const t = translators[language].getFixedT(null, "workflows");
    const choices = await loadChoices(context);
    const index = dialog.split(".")[1] ?? "";
    const saved = index ? (await findWorkflow(db, workflowId)).conditions[Number(index)] : undefined;
    const savedSubject = saved?.questionId ?? saved?.field;
    const subject = find ?? savedSubject ?? "";

    const fields = fieldNames
      .filter((field) => can(actor, needOf({ field })))
      .map((id) => ({ id, name: t(`conditions.${id}.name`), group: t("editor.aboutContact") }));
    const questions = asChoices(can(actor, "answers:list") ? choices.questions : [], language).map(
      ({ id: code, name }) => ({
        id: choices.questions.find((question) => question.code === code)?.id ?? code,
        name,
        group: t("editor.aboutAnswers"),
      }),
    );
    const subjects = [...fields, ...questions];
    const described = subjects.some(({ id }) => id === subject)
      ? describeSubject(context, choices, subject)
      : null;
    const kept = subject === savedSubject ? saved : undefined;

    return {
      index,
      subject,
      subjects,
      control: described && {
        field: described.field,
        type: described.type,
        operators: described.operators,
        options: described.options,
      },
      operator: kept?.operator ?? null,
      value:
        kept && fieldOf(kept)?.type === "number"
          ? formatDecimal(kept.value, firm.locale)
          : (kept?.value ?? null),
    };
  },
});

export const getActionForm = defineOperation({
  needs,
  input: noInput,

  async run(context) {
    const { mails, whatsapp, people, staff, stages, documentTypes, proceedings } = (
      await loadChoices(context)
    ).lists;
    return {
      mails,
      whatsapp,
      people: bare(people),
      staff: bare(staff),
      stages: bare(stages),
      documentTypes,
      proceedings,
    };
  },
});

export type TriggerForm = Awaited<ReturnType<typeof getTriggerForm>>;
export type ConditionForm = Awaited<ReturnType<typeof getConditionForm>>;
export type ActionForm = Awaited<ReturnType<typeof getActionForm>>;
