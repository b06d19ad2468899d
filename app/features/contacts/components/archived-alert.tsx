import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Alert } from "~/components/ui/alert";
import { useCan } from "~/shell/root-data";

/** Says why a page of an archived contact's file has no controls, and leads to where it is restored. */
export function ArchivedAlert({ contactId }: { contactId: string }) {
  const { t } = useTranslation();
  const can = useCan();
  return (
    <Alert tone="warning">
      {t("archivedFile.notice")}{" "}
      {can("customers:list") && (
        <Link to={`/admin/customers/${contactId}`} className="font-medium underline">
          {t("archivedFile.open")}
        </Link>
      )}
    </Alert>
  );
}
