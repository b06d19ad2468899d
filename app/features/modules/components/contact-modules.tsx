import { ClipboardList, Pencil } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Badge } from "~/components/ui/badge";
import { ButtonLink } from "~/components/ui/button";
import { Card, CardHeader } from "~/components/ui/card";
import { AnswerList } from "~/features/questions/components/answer-list";
import { useCan } from "~/shell/root-data";
import type { FileAnswers } from "../get-answers.server";
import { partPath } from "../paths";
import { GapWarning, PartStatus } from "./part-status";

/** For reading. Each part is answered on a page of its own, which keeps the fields' script off this one. */
export function ContactModules({ contactId, modules }: FileAnswers) {
  const { t } = useTranslation(["modules", "common"]);
  const canAnswer = useCan()("answers:update");

  return modules.map(({ id: moduleId, name, isRepeating, isForStaff, isRetired, parts }) => (
    <Card key={moduleId} aria-label={name} className="divide-y">
      <CardHeader title={name}>
        <div className="flex flex-wrap justify-end gap-1 pr-2">
          {isForStaff && <Badge tone="accent">{t("audiences.staff")}</Badge>}
          {isRetired && <Badge>{t("common:retired")}</Badge>}
        </div>
      </CardHeader>
      {parts.map((part) => (
        <div key={part.person.id} className="py-2">
          <div className="flex min-h-9 items-center justify-between gap-2 pr-2 pl-4">
            <div className="flex min-w-0 flex-wrap items-center gap-x-2">
              <h3 className="min-w-0 font-medium">{part.person.name}</h3>
              <PartStatus part={part} isRepeating={isRepeating} />
            </div>
            {canAnswer && !isRetired && (
              <ButtonLink
                to={partPath("staff", { contactId, moduleId, aboutContactId: part.person.id })}
                variant="ghost"
                size="icon"
                aria-label={t("editAbout", { module: name, name: part.person.name })}
                className="text-muted-foreground"
              >
                <Pencil />
              </ButtonLink>
            )}
          </div>
          {!part.isEmpty && (
            <div className="grid grid-cols-1 gap-2 px-4 pt-1 pb-2">
              <GapWarning gaps={part.gaps} />
              {part.sheets.map(({ entryId, rows, files }) => (
                <div key={entryId ?? moduleId} className={isRepeating ? "rounded-lg border p-3" : undefined}>
                  <AnswerList rows={rows} files={files} />
                </div>
              ))}
            </div>
          )}
        </div>
      ))}
    </Card>
  ));
}

export function NothingToAnswer() {
  const { t } = useTranslation("modules");
  const canBuild = useCan()("forms:manage");
  return (
    <Card>
      <EmptyState icon={ClipboardList} title={t("contact.empty")} help={t("contact.emptyHelp")}>
        {canBuild && (
          <ButtonLink to="/admin/app-modules?dialog=new" variant="outline">
            {t("contact.build")}
          </ButtonLink>
        )}
      </EmptyState>
    </Card>
  );
}
