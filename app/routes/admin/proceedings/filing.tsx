import { CalendarDays, Download } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DayField } from "~/components/form/day-field";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { Alert } from "~/components/ui/alert";
import { ButtonLink } from "~/components/ui/button";
import { documentIntents } from "~/features/documents/intents.server";
import { ApplicantCard } from "~/features/filing/components/applicant-card";
import { getReadiness } from "~/features/filing/readiness.server";
import { setFilingDay } from "~/features/proceedings/filing-day.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import { formatDay } from "~/platform/days";
import { useCan, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "filing", i18n: ["filing", "documents"] };

export const loader = loadPage("staff", { readiness: getReadiness });

export const action = submitForm("staff", {
  setFilingDay: intent(setFilingDay, { notice: "common.saved" }),
  requestTranslation: documentIntents.requestTranslation,
  requestAgain: documentIntents.requestAgain,
});

export default function Filing() {
  const { t } = useTranslation(["filing", "common"]);
  const page = useLiveData<typeof loader>();
  const { proceeding, people, filingDay, limit } = page.data.readiness;
  const canSetDay = useCan()("proceedings:update") && proceeding.isOpen;
  const pending = people.reduce((total, person) => total + person.pending, 0);
  const day = formatDay(filingDay);
  useLiveFiles(page, { readiness: ["proceedings", "documents"] }, proceeding.contactId);

  return (
    <div className="grid w-full max-w-4xl grid-cols-1 gap-4">
      <PageHeader
        title={t("common:titles.filing")}
        back={{
          to: `/admin/proceedings/${proceeding.id}/steps`,
          label: `${proceeding.name} #${proceeding.number}`,
        }}
      >
        {canSetDay && (
          <DialogButton dialog="filingDay">
            <CalendarDays />
            {t("day.title")}
          </DialogButton>
        )}
        <ButtonLink
          to={`/api/v1/admin/proceedings/${proceeding.id}/filing`}
          reloadDocument
          variant={pending > 0 ? "outline" : "default"}
        >
          <Download />
          {t("download")}
        </ButtonLink>
      </PageHeader>
      {people.some(({ documents }) => documents.length > 0) && (
        <Alert tone={pending > 0 ? "warning" : "success"}>
          {pending > 0 ? t("summary", { count: pending, day }) : t("allReady", { day })}
        </Alert>
      )}
      {people.map((person) => (
        <ApplicantCard key={person.id} {...person} />
      ))}
      <p className="text-muted-foreground">{t("packageHelp", { limit })}</p>

      <FormDialog name="filingDay" intent="setFilingDay" title={t("day.title")} description={t("day.help")}>
        <DayField name="filingOn" label={t("day.label")} initial={proceeding.filingOn} />
      </FormDialog>
    </div>
  );
}
