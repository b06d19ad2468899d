import { useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { Tab, Tabs } from "~/components/ui/tabs";

const pages = [
  { title: "contracts", path: "/admin/contracts" },
  { title: "instalments", path: "/admin/contracts/instalments" },
  { title: "payments", path: "/admin/contracts/payments" },
] as const;

/** Above the lists of contracts, instalments and payments. */
export function ContractsHeader({ children }: { children?: ReactNode }) {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const current = pages.find(({ path }) => path === pathname) ?? pages[0];

  return (
    <>
      <div className="grid min-h-9 grid-cols-1 items-center">
        <PageHeader title={t(`titles.${current.title}`)}>{children}</PageHeader>
      </div>
      <Tabs label={t("titles.contracts")}>
        {pages.map((page) => (
          <Tab key={page.path} to={page.path} isCurrent={page === current}>
            {t(`titles.${page.title}`)}
          </Tab>
        ))}
      </Tabs>
    </>
  );
}
