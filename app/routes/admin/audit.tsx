import { useLoaderData } from "@remix-run/react";
import { ScrollText } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { ExportMenu } from "~/components/list/export-menu";
import { Results } from "~/components/list/results";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { AuditFilters, PickContactDialog } from "~/features/audit/components/audit-filters";
import { AuditList } from "~/features/audit/components/audit-list";
import { listAudit, listAuthors } from "~/features/audit/list-audit.server";
import { pickContacts } from "~/features/contacts/list-contacts.server";
import { loadPage, whenShown } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "audit", i18n: ["audit", "contacts", "input", "exports"] };

export const loader = loadPage("staff", {
  trail: listAudit,
  authors: listAuthors,
  contacts: whenShown("dialog", "contact", pickContacts),
});

export default function Audit() {
  const { t } = useTranslation(["audit", "common"]);
  const { trail, authors, contacts } = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader title={t("common:titles.audit")} lead={t("lead")}>
        <ExportMenu list="audit" />
      </PageHeader>
      <AuditFilters authors={authors} contactName={trail.contactName} />
      <Card>
        <Results page={trail.page} empty={<EmptyState icon={ScrollText} title={t("empty")} />}>
          <AuditList entries={trail.page.content} />
        </Results>
      </Card>
      {contacts && <PickContactDialog contacts={contacts} />}
    </>
  );
}
