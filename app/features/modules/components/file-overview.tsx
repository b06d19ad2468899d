import { Link } from "@remix-run/react";
import { ChevronRight, FolderOpen } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Card, CardHeader } from "~/components/ui/card";
import type { FileAnswers } from "../get-answers.server";
import { partPath } from "../paths";
import { PartStatus } from "./part-status";

/** The customer's own list of what there is to answer, a card for each person. */
export function FileOverview({ contactId, modules }: FileAnswers) {
  const { t } = useTranslation("modules");
  const rows = modules.flatMap((module) => module.parts.map((part) => ({ module, part })));
  const people = new Map(rows.map(({ part: { person } }) => [person.id, person.name]));
  const waiting = rows.filter(({ part }) => part.missing.length + part.gaps.length > 0).length;

  if (rows.length === 0) {
    return (
      <Card>
        <EmptyState icon={FolderOpen} title={t("file.empty")} help={t("file.emptyHelp")} />
      </Card>
    );
  }
  return (
    <>
      <p className="-mt-2 px-1 text-muted-foreground">
        {waiting > 0 ? t("file.waiting", { count: waiting }) : t("file.nothingMissing")}
      </p>
      {[...people].map(([aboutContactId, name]) => {
        const title = aboutContactId === contactId ? t("file.aboutYou") : name;
        return (
          <Card key={aboutContactId} aria-label={title} className="overflow-hidden">
            <CardHeader title={title} />
            <ul className="divide-y">
              {rows
                .filter(({ part }) => part.person.id === aboutContactId)
                .map(({ module, part }) => (
                  <li
                    key={module.id}
                    className="relative flex min-h-16 items-center gap-3 px-4 py-3 hover:bg-muted/50"
                  >
                    <div className="grid min-w-0 grow grid-cols-1 gap-1">
                      <Link
                        to={partPath("portal", { contactId, moduleId: module.id, aboutContactId })}
                        className="link-cover font-medium"
                      >
                        {module.name}
                      </Link>
                      <PartStatus part={part} isRepeating={module.isRepeating} />
                      {!part.isEmpty && part.missing.length > 0 && (
                        <p className="text-sm text-muted-foreground">
                          {[...new Set(part.missing)].join(" · ")}
                        </p>
                      )}
                    </div>
                    <ChevronRight className="text-muted-foreground" />
                  </li>
                ))}
            </ul>
          </Card>
        );
      })}
    </>
  );
}
