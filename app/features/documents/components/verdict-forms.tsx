import { Check, X } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DayField } from "~/components/form/day-field";
import { TextareaField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Card } from "~/components/ui/card";
import type { DocumentView } from "../views.server";

/** Once a verdict is given, the same two forms change it. */
export function VerdictForms({ document, returnTo }: { document: DocumentView; returnTo: string }) {
  const { t } = useTranslation("documents");
  const { status, version, expiresOn } = document;
  const hidden = (
    <>
      <input type="hidden" name="version" value={version ?? ""} />
      <input type="hidden" name="overturn" value={String(status !== "uploaded")} />
      <input type="hidden" name="returnTo" value={returnTo} />
    </>
  );

  return (
    // It takes no click for a moment, or a double click would also judge the next document, unseen.
    <Card className="animate-settle divide-y *:p-4">
      <Form intent="approve">
        {hidden}
        <DayField name="expiresOn" label={t("review.expiresOn")} initial={expiresOn} />
        <SubmitButton
          aria-keyshortcuts={status === "uploaded" ? "a" : undefined}
          variant={status === "uploaded" ? "default" : "outline"}
        >
          <Check />
          {t(status === "approved" ? "review.changeExpiry" : "review.approve")}
        </SubmitButton>
      </Form>
      <Form intent="reject">
        {hidden}
        <TextareaField
          name="reason"
          aria-keyshortcuts="r"
          label={t("review.reason")}
          hint={t("review.reasonHint")}
          initial={document.reason}
        />
        <SubmitButton variant="outline" className="text-destructive">
          <X />
          {t("review.reject")}
        </SubmitButton>
      </Form>
    </Card>
  );
}
