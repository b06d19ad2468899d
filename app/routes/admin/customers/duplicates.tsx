import { useLoaderData } from "@remix-run/react";
import { CopyCheck } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { DuplicatePair } from "~/features/lifecycle/components/duplicate-pair";
import { listDuplicates, markDistinct } from "~/features/lifecycle/duplicates/find-duplicates.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "duplicates", i18n: ["lifecycle", "contacts"] };

export const loader = loadPage("staff", { duplicates: listDuplicates });

export const action = submitForm("staff", {
  markDistinct: intent(markDistinct, { notice: "lifecycle.markedDistinct" }),
});

export default function Duplicates() {
  const { t } = useTranslation(["lifecycle", "common"]);
  const { pairs, total } = useLoaderData<typeof loader>().duplicates;
  return (
    <>
      <PageHeader
        title={t("common:titles.duplicates")}
        lead={t("duplicates.help")}
        back={{ to: "/admin/customers", label: t("common:titles.customers") }}
      />
      <Card>
        {total === 0 && (
          <EmptyState icon={CopyCheck} title={t("duplicates.none")} help={t("duplicates.noneHelp")} />
        )}
        <ul className="divide-y">
          {pairs.map((pair) => (
            <DuplicatePair key={pair.one.id + pair.other.id} {...pair} />
          ))}
        </ul>
      </Card>
      {total > pairs.length && (
        <p className="text-muted-foreground">{t("duplicates.more", { shown: pairs.length, total })}</p>
      )}
    </>
  );
}
