import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { ContractList } from "~/features/contracts/components/contract-list";
import { listOwnContracts } from "~/features/contracts/list-contracts.server";
import { loadPage } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "contracts", i18n: ["contracts"] };

export const loader = loadPage("portal", { contracts: listOwnContracts });

export default function OwnContracts() {
  const { t } = useTranslation();
  const page = useLiveData<typeof loader>();
  const { contracts } = page.data;
  useLiveFiles(page, { contracts: ["contracts"] });

  return (
    <>
      <PageHeader title={t("titles.contracts")} />
      <Card>
        <ContractList contracts={contracts} area="app" />
      </Card>
    </>
  );
}
