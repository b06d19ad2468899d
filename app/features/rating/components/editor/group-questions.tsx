import { Link } from "@remix-run/react";
import { Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Dialog, DialogButton, DialogFooter } from "~/components/form/dialog";
import { ChoicesField } from "~/components/form/fields";
import { Form } from "~/components/form/form";
import { RemoveButton } from "~/components/form/remove-button";
import { Card, CardHeader } from "~/components/ui/card";
import { PlacedQuestions } from "~/features/questions/components/editor/placed-questions";
import { useCan } from "~/shell/root-data";
import type { OpenedGroup } from "../../editor/get-editor.server";

export function GroupQuestions({ group }: { group: OpenedGroup }) {
  const { t } = useTranslation(["rating", "forms", "common"]);
  const { id: groupId, items, choices } = group;

  return (
    <Card>
      <CardHeader title={t("common:titles.questions")}>
        <DialogButton dialog="addItems" size="sm">
          <Plus />
          {t("items.add")}
        </DialogButton>
      </CardHeader>
      {group.enablingQuestions && (
        <p className="border-b bg-muted/50 px-4 py-2.5">
          <span className="block font-medium">{group.enablingQuestionsLabel}</span>
          <span className="text-xs text-muted-foreground">{t("enabling.hint")}</span>
        </p>
      )}
      {items.length === 0 && <p className="p-4 text-muted-foreground">{t("items.empty")}</p>}
      <PlacedQuestions
        questions={items}
        about={{ groupId }}
        noteOf={({ onlyIf, waitsFor }) => (
          <>
            {onlyIf && (
              <p className="text-xs text-muted-foreground">
                {t("forms:condition.onlyIf", { condition: onlyIf })}
              </p>
            )}
            {waitsFor.length > 0 && (
              <p className="text-xs text-warning">
                {t("items.waitsFor", { questions: waitsFor.join(", ") })}
              </p>
            )}
          </>
        )}
        actionsOf={({ id: questionId, name }) => (
          <RemoveButton
            intent="removeItem"
            about={{ groupId, questionId }}
            title={t("common:removeNamed", { name })}
            description={t("items.removeEffect")}
          />
        )}
      />
      <Dialog
        name="addItems"
        title={t("items.add")}
        description={choices.unasked.length === 0 ? t("items.noneLeft") : undefined}
      >
        {useCan()("forms:manage") && (
          <Link to="/admin/questions?dialog=new" className="w-fit link">
            {t("forms:question.new")}
          </Link>
        )}
        {choices.unasked.length > 0 && (
          <Form intent="addItems" about={{ groupId }}>
            <div className="max-h-[50dvh] overflow-y-auto p-0.5">
              <ChoicesField
                name="itemList"
                type="checkbox"
                label={t("items.unasked")}
                options={choices.unasked}
              />
            </div>
            <DialogFooter submit={t("forms:add")} />
          </Form>
        )}
      </Dialog>
    </Card>
  );
}
