import { Undo2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { Form, SubmitButton } from "~/components/form/form";
import { ButtonLink } from "~/components/ui/button";
import type { ImportInFull } from "../queries.server";

export function ImportActions({ job, isStale }: { job: ImportInFull; isStale: boolean }) {
  const { t } = useTranslation("imports");
  const count = job.created + job.updated;
  const canStart = job.status === "ready" && !job.problem && count > 0;

  return (
    <>
      {(job.status === "ready" || job.status === "checking") && (
        <>
          <DialogButton dialog="discard">{t("discard.submit")}</DialogButton>
          <FormDialog
            name="discard"
            intent="discard"
            title={t("discard.title")}
            description={t("discard.help")}
            submit={t("discard.submit")}
            isDestructive
          />
        </>
      )}
      {job.canUndo && (
        <>
          <DialogButton dialog="undo">
            <Undo2 />
            {t("undo.submit")}
          </DialogButton>
          <FormDialog
            name="undo"
            intent="undo"
            title={t("undo.title")}
            description={t("undo.help")}
            submit={t("undo.submit")}
            isDestructive
          />
        </>
      )}
      {(canStart || job.canGoOn) && (
        <Form intent="start" failsAsToast>
          <SubmitButton disabled={isStale}>
            {isStale ? t("stale") : canStart ? t("start", { count }) : t("goOn")}
          </SubmitButton>
        </Form>
      )}
      {job.status === "done" && (
        <ButtonLink to="/admin/customers?sort=createdAt,desc">{t("seeContacts")}</ButtonLink>
      )}
    </>
  );
}
