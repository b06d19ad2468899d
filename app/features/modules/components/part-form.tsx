import { Copy } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "~/components/form/form";
import { Alert } from "~/components/ui/alert";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { useSearchLink } from "~/components/use-search-link";
import { AnswersBase, QuestionFields } from "~/features/questions/components/question-fields";
import type { Person } from "../file.server";
import type { PartPage } from "../get-answers.server";

interface Props extends PartPage {
  editing: NonNullable<PartPage["editing"]>;
  cancelTo: string;
  copyLabel: (source: Person) => string;
}

/** A single module's answers, or one entry of a repeating one. */
export function PartForm({ module, part, editing, sources, copiedFrom, cancelTo, copyLabel }: Props) {
  const { t } = useTranslation(["modules", "common"]);
  const linkTo = useSearchLink();
  const { entryId, form, files, draft } = editing;
  if (form.questions.length === 0) return <Alert tone="info">{t("nothingAsked")}</Alert>;

  return (
    <Card className="grid grid-cols-1 gap-4 p-4 sm:p-6">
      {module.isRepeating && (
        <h2 className="text-lg font-semibold">{t(entryId ? "entry.change" : "entry.new")}</h2>
      )}
      {copiedFrom && <Alert tone="info">{t("copy.check", { name: copiedFrom.name })}</Alert>}
      {!module.isRepeating &&
        !copiedFrom &&
        sources.map((source) => (
          <ButtonLink key={source.id} to={linkTo({ sameAs: source.id })} variant="outline">
            <Copy />
            {copyLabel(source)}
          </ButtonLink>
        ))}
      <Form
        intent="save"
        about={{ aboutContactId: part.person.id, ...(entryId && { entryId }) }}
        hasFiles={form.questions.some(({ type }) => type === "file")}
        startsAtTop
      >
        {!copiedFrom && <AnswersBase form={form} />}
        <QuestionFields form={form} files={files} draft={draft} />
        <div className="mt-2 flex flex-col gap-2 sm:flex-row-reverse sm:justify-between">
          <SubmitButton size="lg">{t("common:save")}</SubmitButton>
          <ButtonLink to={cancelTo} variant="ghost" size="lg">
            {t("common:back")}
          </ButtonLink>
        </div>
      </Form>
    </Card>
  );
}
