import { Copy, Pencil, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "~/components/form/form";
import { RemoveButton } from "~/components/form/remove-button";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { useSearchLink } from "~/components/use-search-link";
import { AnswerList } from "~/features/questions/components/answer-list";
import type { Person } from "../file.server";
import type { PartPage } from "../get-answers.server";
import { GapWarning } from "./part-status";

export function EntryList({
  module,
  part,
  sources,
  copyLabel,
}: PartPage & { copyLabel: (source: Person) => string }) {
  const { t } = useTranslation(["modules", "common"]);
  const linkTo = useSearchLink();
  const aboutContactId = part.person.id;

  return (
    <>
      <GapWarning gaps={part.gaps} />
      <Card className="divide-y">
        {part.isEmpty && <p className="p-6 text-center text-muted-foreground">{t("status.noEntries")}</p>}
        {part.sheets.map(({ entryId, rows, files }) => {
          const name = rows.find(({ answer }) => answer)?.answer?.slice(0, 60) ?? module.name;
          return (
            entryId && (
              <div key={entryId} className="flex items-start p-2">
                <div className="min-w-0 grow p-2">
                  <AnswerList rows={rows} files={files} />
                </div>
                <ButtonLink
                  to={linkTo({ entryId })}
                  variant="ghost"
                  size="icon"
                  aria-label={t("entry.edit", { name })}
                  className="text-muted-foreground"
                >
                  <Pencil />
                </ButtonLink>
                <RemoveButton
                  intent="removeEntry"
                  about={{ aboutContactId, entryId }}
                  title={t("common:removeNamed", { name })}
                />
              </div>
            )
          );
        })}
      </Card>
      <div className="grid grid-cols-1 gap-2">
        <ButtonLink to={linkTo({ adding: "true" })} size="lg">
          <Plus />
          {t("entry.add")}
        </ButtonLink>
        {sources.map((source) => (
          <Form
            key={source.id}
            intent="copyEntries"
            about={{ aboutContactId, sameAs: source.id }}
            failsAsToast
          >
            <SubmitButton variant="outline" size="lg">
              <Copy />
              {copyLabel(source)}
            </SubmitButton>
          </Form>
        ))}
      </div>
    </>
  );
}
