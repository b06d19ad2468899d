import { useLoaderData } from "@remix-run/react";
import { Mail } from "lucide-react";
import { useTranslation } from "react-i18next";
import { mailStatuses } from "~db/vocabulary";
import { EmptyState } from "~/components/empty-state";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { Alert } from "~/components/ui/alert";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { MailTable } from "~/features/firm/components/mail-table";
import { SettingsHeader } from "~/features/firm/components/settings-header";
import { listMails } from "~/features/firm/outbox.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "settings", i18n: ["firm"] };

export const loader = loadPage("staff", { outbox: listMails });

export default function Outbox() {
  const { t } = useTranslation("firm");
  const { page, hasServer } = useLoaderData<typeof loader>().outbox;
  const statuses = optionsOf(mailStatuses, (status) => t(`mailStatuses.${status}`));

  return (
    <>
      <SettingsHeader />
      {!hasServer && <Alert tone="warning">{t("outbox.noServer")}</Alert>}
      <Filters>
        <SearchFilter label={t("outbox.search")} />
        <SelectFilter name="status" label={t("outbox.status")} options={statuses} />
      </Filters>
      <Card>
        <Results
          page={page}
          empty={<EmptyState icon={Mail} title={t("outbox.empty")} help={t("outbox.emptyHelp")} />}
        >
          <MailTable mails={page.content} />
        </Results>
      </Card>
    </>
  );
}
