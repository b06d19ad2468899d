import { Link } from "@remix-run/react";
import { FileText } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Card } from "~/components/ui/card";
import type { DocumentView } from "../views.server";
import { Checklist } from "./checklist";

/** A contact's whole file, by proceeding. */
export function ContactDocuments({ documents }: { documents: DocumentView[] }) {
  const { t } = useTranslation("documents");
  if (documents.length === 0) {
    return (
      <Card>
        <EmptyState icon={FileText} title={t("file.empty")} help={t("file.emptyHelp")} />
      </Card>
    );
  }

  const proceedings = new Map(documents.map(({ proceeding }) => [proceeding?.id, proceeding]));
  return [...proceedings].map(([id, proceeding]) => (
    <Card key={id ?? ""}>
      {proceeding && (
        <h2 className="px-4 py-3 font-semibold">
          <Link to={`/admin/proceedings/${proceeding.id}/steps`} className="hover:underline">
            {`${proceeding.name} #${proceeding.number}`}
          </Link>
        </h2>
      )}
      <Checklist documents={documents.filter((document) => document.proceeding?.id === id)} />
    </Card>
  ));
}
