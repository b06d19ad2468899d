import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Card } from "~/components/ui/card";
import { ContractList } from "~/features/contracts/components/contract-list";
import { listOwnContracts } from "~/features/contracts/list-contracts.server";
import { loadPage } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "contracts", i18n: ["contracts"] };

export const loader = loadPage("portal", { contracts: listOwnContracts });

export default function OwnContracts() {
  const { t } = useTranslation();
  const { contracts } = useLoaderData<typeof loader>();
  useLiveFiles();

  return (
    <>
      <h1 className="px-1 text-2xl font-semibold tracking-tight">{t("titles.contracts")}</h1>
      <Card>
        <ContractList contracts={contracts} area="app" />
      </Card>
    </>
  );
}
