import { Link } from "@remix-run/react";
import { Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Dialog, DialogButton, DialogFooter } from "~/components/form/dialog";
import { ChoicesField } from "~/components/form/fields";
import { Form } from "~/components/form/form";
import { RemoveButton } from "~/components/form/remove-button";
import { Card, CardHeader } from "~/components/ui/card";
import { PlacedQuestions } from "~/features/questions/components/editor/placed-questions";
import type { EditedModule } from "../../editor/get-modules.server";

export function ModuleQuestions({ module: { questions, unasked } }: { module: EditedModule }) {
  const { t } = useTranslation(["modules", "forms", "common"]);
  return (
    <Card>
      <CardHeader title={t("common:titles.questions")}>
        <DialogButton dialog="addQuestions" size="sm">
          <Plus />
          {t("editor.addQuestions")}
        </DialogButton>
      </CardHeader>
      {questions.length === 0 && <p className="p-4 text-muted-foreground">{t("editor.noQuestions")}</p>}
      <PlacedQuestions
        questions={questions}
        noteOf={({ onlyIf, seenByCustomerIn }) => (
          <>
            {onlyIf && (
              <p className="text-xs text-muted-foreground">
                {t("forms:condition.onlyIf", { condition: onlyIf })}
              </p>
            )}
            {seenByCustomerIn.length > 0 && (
              <p className="text-xs text-warning">
                {t("editor.seenByCustomer", { places: seenByCustomerIn.join(", ") })}
              </p>
            )}
          </>
        )}
        actionsOf={({ id: questionId, name }) => (
          <RemoveButton
            intent="removeQuestion"
            about={{ questionId }}
            title={t("common:removeNamed", { name })}
            description={t("editor.removeEffect")}
          />
        )}
      />
      <Dialog
        name="addQuestions"
        title={t("editor.addQuestions")}
        description={unasked.length === 0 ? t("editor.noneLeft") : undefined}
      >
        <Link to="/admin/questions?dialog=new" className="w-fit link">
          {t("forms:question.new")}
        </Link>
        {unasked.length > 0 && (
          <Form intent="addQuestions">
            <div className="max-h-[50dvh] overflow-y-auto p-0.5">
              <ChoicesField name="codes" type="checkbox" label={t("editor.unasked")} options={unasked} />
            </div>
            <DialogFooter submit={t("forms:add")} />
          </Form>
        )}
      </Dialog>
    </Card>
  );
}
