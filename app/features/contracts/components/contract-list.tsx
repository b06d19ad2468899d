import { Link } from "@remix-run/react";
import { FileSignature, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Amount, useMoney } from "~/components/amount";
import { EmptyState } from "~/components/empty-state";
import { ButtonLink } from "~/components/ui/button";
import { Card, CardHeader } from "~/components/ui/card";
import { useCan } from "~/shell/root-data";
import type { ContractSummary } from "../views.server";
import { ContractStatus } from "./marks";
import { Row } from "./row";

/** One contact's contracts, as staff or the contact see them. */
export function ContractList({ contracts, area }: { contracts: ContractSummary[]; area: "admin" | "app" }) {
  const { t } = useTranslation("contracts");
  const money = useMoney();
  if (contracts.length === 0)
    return (
      <EmptyState
        icon={FileSignature}
        title={t("empty")}
        help={t(area === "app" ? "emptyForCustomer" : "emptyHelp")}
      />
    );

  return (
    <ul className="divide-y">
      {contracts.map(({ id, number, services, currency, total, balance, ...standing }) => (
        <Row
          key={id}
          title={
            <>
              <Link to={`/${area}/contracts/${id}`} className="link-cover">
                {t("numbered", { number })}
              </Link>
              <ContractStatus {...standing} />
            </>
          }
          detail={
            <>
              <p>{services.join(", ")}</p>
              {standing.status === "accepted" && (
                <p className="font-medium text-foreground">{`${t("balance")}: ${money(balance, currency)}`}</p>
              )}
            </>
          }
          figure={<Amount value={total} currency={currency} />}
        />
      ))}
    </ul>
  );
}

export function ContactContracts({
  contactId,
  contracts,
}: {
  contactId: string;
  contracts: ContractSummary[];
}) {
  const { t } = useTranslation(["contracts", "common"]);
  return (
    <Card>
      <CardHeader title={t("common:titles.contracts")}>
        {useCan()("contracts:update") && (
          <ButtonLink to={`/admin/contracts?contactId=${contactId}&dialog=new`} variant="outline" size="sm">
            <Plus />
            {t("new")}
          </ButtonLink>
        )}
      </CardHeader>
      <ContractList contracts={contracts} area="admin" />
    </Card>
  );
}
