import { Link, useSearchParams } from "@remix-run/react";
import { FileCheck2, FolderInput } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Dialog, DialogButton } from "~/components/form/dialog";
import { Form } from "~/components/form/form";
import { Button } from "~/components/ui/button";
import type { MessageView } from "~/features/chats/message-views.server";
import { byPerson } from "~/features/documents/components/by-person";
import { isScan } from "~/platform/files/kinds";
import { useCan } from "~/shell/root-data";
import type { listFilingPlaces } from "../file-attachment.server";

export function FilingButton({
  message: { id, attachment, direction, details = {} },
}: {
  message: MessageView;
}) {
  const { t } = useTranslation("inbox");
  const canFile = useCan()(["customers:list", "documents:list", "documents:upload"]);
  const { filedAs, kind } = details;
  if (!canFile || direction !== "inbound" || !attachment || !isScan(attachment.contentType) || kind)
    return null;
  return (
    <div className="flex max-w-full flex-wrap items-center gap-x-2">
      <DialogButton dialog={`file.${id}`} size="sm" variant={filedAs ? "ghost" : "outline"}>
        <FolderInput />
        {t(filedAs ? "filing.again" : "filing.open")}
      </DialogButton>
      {filedAs && (
        <Link
          to={`/admin/documents/${filedAs.id}`}
          className="flex min-h-6 min-w-0 items-center gap-1 text-xs link"
        >
          <FileCheck2 className="size-3.5" />
          <span className="truncate">{t("filing.filedAs", { name: filedAs.name })}</span>
        </Link>
      )}
    </div>
  );
}

/** The second of the two clicks: each document that is still open is a button. */
export function FilingDialog({ places }: { places: ResultOf<typeof listFilingPlaces> }) {
  const { t } = useTranslation(["inbox", "common"]);
  const dialog = useSearchParams()[0].get("dialog") ?? "";
  const [, messageId = ""] = dialog.split(".");

  return (
    <Dialog
      name={dialog}
      title={t("filing.title")}
      description={t(places.length > 0 ? "filing.lead" : "filing.none")}
    >
      <Form intent="file" about={{ messageId }}>
        {byPerson(places).map(({ person, documents }) => (
          <div key={person.id} role="group" aria-label={person.name} className="grid grid-cols-1 gap-1.5">
            <h3 className="text-xs font-medium text-muted-foreground">{person.name}</h3>
            {documents.map(({ id, name, status }) => (
              <div key={id} className="flex gap-1.5">
                <Button
                  name="documentId"
                  value={id}
                  variant="outline"
                  className="shrink! grow justify-between! text-left!"
                >
                  {name}
                  <span className="shrink-0 text-xs font-normal text-muted-foreground">
                    {status === "uploaded" ? t("filing.replaces") : t(`common:documentStatuses.${status}`)}
                  </span>
                </Button>
                {status === "uploaded" && (
                  <Button
                    name="pageOf"
                    value={id}
                    variant="outline"
                    aria-label={t("filing.addPageTo", { name })}
                  >
                    {t("filing.addPage")}
                  </Button>
                )}
              </div>
            ))}
          </div>
        ))}
      </Form>
    </Dialog>
  );
}
