import { useLocation } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DialogButton } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { Tab, Tabs } from "~/components/ui/tabs";

const pages = [
  { title: "products", path: "/admin/products" },
  { title: "categories", path: "/admin/categories" },
  { title: "contractTemplates", path: "/admin/contracts/templates" },
] as const;

interface Props {
  title: (typeof pages)[number]["title"];
  lead: string;
  children: ReactNode;
}

/** Above the three pages that say what the firm sells, and on what terms. */
export function CatalogueHeader({ title, lead, children }: Props) {
  const { t } = useTranslation();
  const { pathname } = useLocation();

  return (
    <>
      <PageHeader title={t(`titles.${title}`)} lead={lead}>
        {children}
      </PageHeader>
      <Tabs label={t("titles.products")}>
        {pages.map((page) => (
          <Tab key={page.path} to={page.path} isCurrent={page.path === pathname}>
            {t(`titles.${page.title}`)}
          </Tab>
        ))}
      </Tabs>
    </>
  );
}

export function NewButton({ children }: { children: string }) {
  return (
    <DialogButton dialog="new" variant="default">
      <Plus />
      {children}
    </DialogButton>
  );
}
