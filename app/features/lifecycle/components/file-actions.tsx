import { Link } from "@remix-run/react";
import { Download, Eraser, Merge } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ActionButton, Actions } from "~/components/form/actions";
import { Alert } from "~/components/ui/alert";
import { menuItem, MenuPageLink } from "~/components/ui/menu";
import type { ContactProfile } from "~/features/contacts/components/contact-header";
import { formatDay } from "~/platform/days";
import { useCan } from "~/shell/root-data";
import { mergePath } from "./duplicate-pair";

export const wholeFilePath = (contactId: string): string => `/api/v1/admin/contacts/${contactId}/whole-file`;

/** What the contact's menu offers on the file as a whole. */
export function FileMenuItems({ contact: { id, archivedAt, erasure } }: { contact: ContactProfile }) {
  const { t } = useTranslation(["lifecycle", "common"]);
  const can = useCan();
  return (
    <>
      {can("customers:merge") && !archivedAt && (
        <MenuPageLink to={mergePath(id)} icon={Merge}>
          {t("merge.open")}
        </MenuPageLink>
      )}
      {can("customers:export") && (
        <Link to={wholeFilePath(id)} reloadDocument className={menuItem}>
          <Download />
          {t("file.download")}
        </Link>
      )}
      {can("customers:erase") && !erasure && (
        <MenuPageLink to={`/admin/customers/${id}/erase`} icon={Eraser}>
          {t("common:titles.erasure")}
        </MenuPageLink>
      )}
    </>
  );
}

export function ErasureNotice({ contact: { id, erasure } }: { contact: ContactProfile }) {
  const { t } = useTranslation("lifecycle");
  const canErase = useCan()("customers:erase");
  if (!erasure) return null;
  if (!erasure.keepUntil) return <Alert tone="info">{t("erasure.done")}</Alert>;

  return (
    <Alert tone="warning">
      <div className="flex flex-wrap items-center justify-between gap-2">
        {t("erasure.restricted", { day: formatDay(erasure.keepUntil) })}
        {canErase && (
          <Actions about={{ contactId: id }}>
            <ActionButton intent="withdrawErasure">{t("erasure.withdraw")}</ActionButton>
          </Actions>
        )}
      </div>
    </Alert>
  );
}
