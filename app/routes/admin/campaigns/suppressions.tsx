import { useLoaderData } from "@remix-run/react";
import { MailX, Plus, Upload } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { DialogButton } from "~/components/form/dialog";
import { RemoveButton } from "~/components/form/remove-button";
import { Filters, SearchFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { PageHeader } from "~/components/page-header";
import { DayOf } from "~/components/time";
import { Card } from "~/components/ui/card";
import { OutreachTabs } from "~/features/outreach/components/outreach-tabs";
import { SuppressionDialogs } from "~/features/outreach/components/suppression-dialogs";
import {
  addSuppressions,
  listSuppressions,
  loadSuppressions,
  removeSuppression,
} from "~/features/outreach/suppressions.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "suppressions", i18n: ["outreach"] };

export const loader = loadPage("staff", { suppressions: listSuppressions });

export const action = submitForm("staff", {
  add: intent(addSuppressions, { notice: "outreach.suppressed" }),
  load: intent(loadSuppressions, { showWhen: () => true }),
  remove: intent(removeSuppression),
});

export default function Suppressions() {
  const { t } = useTranslation(["outreach", "common"]);
  const { suppressions } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t("common:titles.suppressions")}>
        <DialogButton dialog="load">
          <Upload />
          {t("suppressions.load")}
        </DialogButton>
        <DialogButton dialog="add" variant="default">
          <Plus />
          {t("suppressions.add")}
        </DialogButton>
      </PageHeader>
      <OutreachTabs />
      <p className="text-muted-foreground">{t("suppressions.lead")}</p>
      <Filters>
        <SearchFilter label={t("suppressions.search")} />
      </Filters>
      <Card>
        <Results
          page={suppressions}
          empty={
            <EmptyState icon={MailX} title={t("suppressions.empty")} help={t("suppressions.emptyHelp")} />
          }
        >
          <ul className="divide-y">
            {suppressions.content.map(({ id, value, note, at }) => (
              <li key={id} className="flex items-center gap-2 py-2 pr-2 pl-4">
                <div className="min-w-0 grow">
                  <p className="truncate font-medium">{value}</p>
                  <p className="text-xs text-muted-foreground">
                    <DayOf at={at} />
                    {note && ` · ${note}`}
                  </p>
                </div>
                <RemoveButton
                  intent="remove"
                  about={{ suppressionId: id }}
                  title={t("common:removeNamed", { name: value })}
                  description={t("suppressions.removeHelp")}
                />
              </li>
            ))}
          </ul>
        </Results>
      </Card>
      <SuppressionDialogs />
    </>
  );
}
