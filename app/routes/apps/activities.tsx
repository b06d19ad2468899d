import { useLoaderData } from "@remix-run/react";
import { Activity } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ContactLink } from "~/components/contact-link";
import { EmptyState } from "~/components/empty-state";
import { ClearFilters, Filters, SelectFilter, useIsFiltered } from "~/components/list/filters";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { Entries } from "~/features/timeline/components/entries";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";
import { listActivities } from "~/workspace/activities/activities.server";

export const handle: Handle = { title: "activities", i18n: ["workspace", "contacts"] };

export const loader = loadPage("staff", { feed: listActivities });

export default function Activities() {
  const { t } = useTranslation(["workspace", "common"]);
  const { entries, olderThan, kinds, staff } = useLoaderData<typeof loader>().feed;
  const empty = useIsFiltered() ? (
    <EmptyState icon={Activity} title={t("common:noResults")}>
      <ClearFilters />
    </EmptyState>
  ) : (
    <EmptyState icon={Activity} title={t("activities.empty")} help={t("activities.emptyHelp")} />
  );

  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader title={t("common:titles.activities")} lead={t("activities.lead")} />
      <Filters>
        <SelectFilter name="kind" label={t("activities.kind")} options={kinds} />
        <SelectFilter name="userId" label={t("activities.person")} options={staff} />
      </Filters>
      <Card>
        {entries.length === 0 ? (
          empty
        ) : (
          <Entries
            entries={entries}
            olderThan={olderThan}
            about={({ contact }) => <ContactLink contact={contact} className="py-1 link" />}
          />
        )}
      </Card>
    </div>
  );
}
