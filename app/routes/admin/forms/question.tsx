import { Link, useLoaderData } from "@remix-run/react";
import { Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ActionButton, Actions } from "~/components/form/actions";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { Section } from "~/components/section";
import { Badge } from "~/components/ui/badge";
import { listCategoryNames } from "~/features/questions/categories.server";
import { ConditionEditor } from "~/features/questions/components/editor/condition-editor";
import { QuestionForm } from "~/features/questions/components/editor/question-form";
import { getPickedQuestion } from "~/features/questions/edit-condition.server";
import {
  editQuestionCondition,
  removeQuestion,
  restoreQuestion,
  updateQuestion,
} from "~/features/questions/edit-questions.server";
import { getQuestion } from "~/features/questions/get-questions.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "questions", i18n: ["forms", "answers"] };

export const loader = loadPage("staff", {
  question: getQuestion,
  categories: listCategoryNames,
  picked: getPickedQuestion,
});

export const action = submitForm("staff", {
  update: intent(updateQuestion, { notice: "common.saved" }),
  editCondition: intent(editQuestionCondition),
  remove: intent(removeQuestion, { goTo: () => "/admin/questions" }),
  restore: intent(restoreQuestion, { notice: "common.saved" }),
});

export default function OneQuestion() {
  const { t } = useTranslation(["forms", "common"]);
  const { question, categories, picked } = useLoaderData<typeof loader>();
  const { id, name, list, uses, condition, isRetired, isAnswered } = question;
  const remove = t(isAnswered ? "common:retire" : "common:delete");

  return (
    <>
      <PageHeader
        title={name}
        back={{ to: "/admin/questions", label: t("common:titles.questions") }}
        lead={
          <>
            <Badge>{t(`types.${question.type}`)}</Badge>
            {isRetired && <Badge tone="warning">{t("common:retired")}</Badge>}
            {list && (
              <Link to={`/admin/lists/${list.id}`} className="link">
                {list.name}
              </Link>
            )}
            <code className="text-xs">{question.code}</code>
          </>
        }
      >
        {isRetired ? (
          <Actions about={{ questionId: id }}>
            <ActionButton intent="restore">{t("common:useAgain")}</ActionButton>
          </Actions>
        ) : (
          <DialogButton dialog="remove">
            <Trash2 />
            {remove}
          </DialogButton>
        )}
      </PageHeader>
      <div key={id} className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_26rem]">
        <Section title={t("question.one")}>
          <QuestionForm question={question} categories={categories} />
        </Section>
        <div className="grid grid-cols-1 gap-4">
          <Section
            title={t("condition.title")}
            lead={t(condition.tests.length > 0 ? "condition.lead" : "condition.always")}
          >
            <ConditionEditor
              condition={condition}
              about={{ questionId: id }}
              choices={question.others}
              picked={picked}
            />
          </Section>
          <Section title={t("question.uses")} lead={uses.length === 0 ? t("question.unused") : undefined}>
            <ul className="grid grid-cols-1 gap-2 empty:hidden">
              {uses.map((use) => (
                <li key={use.link}>
                  <Link to={use.link} className="link">
                    {use.name}
                  </Link>
                </li>
              ))}
            </ul>
          </Section>
        </div>
      </div>
      <FormDialog
        name="remove"
        intent="remove"
        title={`${remove}: ${name}`}
        description={t(isAnswered ? "question.retireEffect" : "common:cannotBeUndone")}
        submit={remove}
        isDestructive
      />
    </>
  );
}
