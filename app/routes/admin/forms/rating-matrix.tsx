import { useLoaderData } from "@remix-run/react";
import { Pencil } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { useDecimal } from "~/components/score";
import { Badge } from "~/components/ui/badge";
import { listCategoryNames } from "~/features/questions/categories.server";
import { getPickedQuestion } from "~/features/questions/edit-condition.server";
import { GroupFields } from "~/features/rating/components/editor/group-fields";
import { GroupQuestions } from "~/features/rating/components/editor/group-questions";
import { GroupRules } from "~/features/rating/components/editor/group-rules";
import { Outline } from "~/features/rating/components/editor/outline";
import { TrialPanel } from "~/features/rating/components/editor/trial-panel";
import { GroupIcon } from "~/features/rating/components/group-icons";
import { getMatrixEditor, type OpenedGroup } from "~/features/rating/editor/get-editor.server";
import { deleteGroup, moveGroup, saveThresholds } from "~/features/rating/editor/groups.server";
import { addItems, moveItem, removeItem } from "~/features/rating/editor/items.server";
import {
  deleteRule,
  editRuleCondition,
  saveConditionRule,
  saveQuestionRule,
} from "~/features/rating/editor/rules.server";
import { saveGroup } from "~/features/rating/editor/save-group.server";
import { getTrialForm, tryMatrix } from "~/features/rating/try-matrix.server";
import { StartersLink } from "~/features/starters/components/starters-link";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = {
  title: "ratingMatrix",
  i18n: ["icons", "rating", "forms", "answers", "register"],
};

export const loader = loadPage("rating:manage", {
  editor: getMatrixEditor,
  trial: getTrialForm,
  categories: listCategoryNames,
  picked: getPickedQuestion,
});

const groupPage = (groupId: string): string => `/admin/rating-matrix?group=${groupId}`;

export const action = submitForm("staff", {
  saveGroup: intent(saveGroup, { notice: "common.saved", goTo: ({ id }) => groupPage(id) }),
  moveGroup: intent(moveGroup),
  deleteGroup: intent(deleteGroup),
  saveThresholds: intent(saveThresholds, { notice: "common.saved" }),
  addItems: intent(addItems),
  moveQuestion: intent(moveItem),
  removeItem: intent(removeItem),
  saveQuestionRule: intent(saveQuestionRule),
  // A new rule does nothing until it has a test, so it leads straight on to its first.
  saveConditionRule: intent(saveConditionRule, {
    goTo: ({ groupId, ruleId, isNew }) =>
      isNew ? `${groupPage(groupId)}&dialog=test.${groupId}.${ruleId}` : null,
  }),
  editCondition: intent(editRuleCondition),
  deleteRule: intent(deleteRule),
  try: intent(tryMatrix, { showWhen: () => true }),
});

export default function RatingMatrix() {
  const { t } = useTranslation(["rating", "common"]);
  const { editor, trial, categories, picked } = useLoaderData<typeof loader>();
  const { opened } = editor;

  return (
    <>
      {opened ? (
        <GroupHeader group={opened} />
      ) : (
        <PageHeader title={t("common:titles.ratingMatrix")} lead={t("lead")}>
          {editor.outline.length === 0 && <StartersLink />}
        </PageHeader>
      )}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_24rem]">
        <div className="grid grid-cols-1 gap-4">
          {opened ? (
            <>
              <GroupQuestions group={opened} />
              <GroupRules group={opened} picked={picked} />
            </>
          ) : (
            <Outline {...editor} categories={categories} />
          )}
        </div>
        <TrialPanel form={trial} />
      </div>
      {opened && (
        <FormDialog
          name="group"
          intent="saveGroup"
          about={{ id: opened.id }}
          title={opened.shownName}
          hasFiles
        >
          <GroupFields group={opened} categories={categories} />
        </FormDialog>
      )}
    </>
  );
}

function GroupHeader({ group }: { group: OpenedGroup }) {
  const { t } = useTranslation(["rating", "common"]);
  const decimal = useDecimal();
  const { shownName, icon, cap, approveScore, rejectScore } = group;
  const lead = (
    <>
      {cap !== null && <Badge>{t("upTo", { points: decimal(cap) })}</Badge>}
      {approveScore || rejectScore
        ? t("group.judges", { approve: decimal(approveScore), reject: decimal(rejectScore) })
        : t("group.onlyAdds")}
    </>
  );
  return (
    <PageHeader
      title={shownName}
      lead={lead}
      picture={<GroupIcon name={icon} />}
      back={{ to: "/admin/rating-matrix", label: t("common:titles.ratingMatrix") }}
    >
      <DialogButton dialog="group">
        <Pencil />
        {t("common:edit")}
      </DialogButton>
    </PageHeader>
  );
}
