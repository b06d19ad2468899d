import { Pencil } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Fact, Facts } from "~/components/facts";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { TextField } from "~/components/form/fields";
import { DayOf } from "~/components/time";
import { Card, CardHeader } from "~/components/ui/card";
import { useCanChange, type Proceeding } from "./proceeding-header";

export function CaseCard({ proceeding }: { proceeding: Proceeding }) {
  const { t } = useTranslation(["proceedings", "common"]);
  const { fileNumber, openedAt, responsible, outcome, outcomeNote } = proceeding;
  return (
    <Card>
      <CardHeader title={t("case.title")}>
        {useCanChange(proceeding) && (
          <DialogButton dialog="fileNumber" variant="ghost" size="icon" aria-label={t("case.editFileNumber")}>
            <Pencil />
          </DialogButton>
        )}
      </CardHeader>
      <Facts>
        <Fact label={t("case.fileNumber")}>
          {fileNumber ?? <span className="text-muted-foreground">{t("case.noFileNumber")}</span>}
        </Fact>
        <Fact label={t("case.opened")}>
          <DayOf at={openedAt} />
        </Fact>
        <Fact label={t("common:assignee")}>{responsible?.name}</Fact>
        <Fact label={t("close.note")}>{outcome && outcomeNote}</Fact>
      </Facts>
      <FormDialog name="fileNumber" intent="setFileNumber" title={t("case.editFileNumber")}>
        <TextField name="fileNumber" label={t("case.fileNumber")} initial={fileNumber} />
      </FormDialog>
    </Card>
  );
}
