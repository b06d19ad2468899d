import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { CheckboxField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Card, CardHeader } from "~/components/ui/card";
import type { getOwnNotices } from "../own-notices.server";

export function OwnNoticesCard({
  name,
  getsNotices,
  isOptedOut,
}: NonNullable<ResultOf<typeof getOwnNotices>>) {
  const { t } = useTranslation(["notifications", "common"]);
  return (
    <Card className="w-full max-w-3xl text-sm">
      <CardHeader title={["WhatsApp", name].filter(Boolean).join(" · ")} />
      {isOptedOut ? (
        <p className="p-4">{t("whatsapp.optedOut")}</p>
      ) : (
        <Form intent="chooseWhatsApp" className="grid grid-cols-1 gap-3 p-4">
          <CheckboxField name="getsNotices" label={t("whatsapp.getsNotices")} initial={getsNotices} />
          <SubmitButton className="justify-self-end">{t("whatsapp.save")}</SubmitButton>
        </Form>
      )}
    </Card>
  );
}
