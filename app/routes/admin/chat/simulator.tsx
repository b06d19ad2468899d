import { Form, useLoaderData, useSearchParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { TextField } from "~/components/form/fields";
import { PageHeader } from "~/components/page-header";
import { Alert } from "~/components/ui/alert";
import { Button } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { FirmSide, Phone } from "~/features/whatsapp/simulator/phone";
import { failNextMessage, getPhone, writeAsCustomer } from "~/features/whatsapp/simulator/phone.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "simulator", i18n: ["whatsapp", "chats", "auth"] };

export const loader = loadPage("staff", { phone: getPhone });

export const action = submitForm("staff", {
  write: intent(writeAsCustomer),
  failNext: intent(failNextMessage),
});

export default function Simulator() {
  const { t } = useTranslation(["whatsapp", "common", "auth"]);
  const { phone } = useLoaderData<typeof loader>();
  const typed = useSearchParams()[0].get("phone");

  return (
    <>
      <PageHeader
        title={t("common:titles.simulator")}
        back={{ to: "/admin/chat", label: t("common:titles.chat") }}
      />
      <Alert tone="warning">{t("simulator.lead")}</Alert>
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[20rem_minmax(0,28rem)]">
        <Card className="grid grid-cols-1 gap-4 p-4">
          <Form replace className="grid grid-cols-1 gap-4">
            {typed && !phone.number && (
              <Alert tone="danger" role="alert">
                {t("auth:errors.notAPhone")}
              </Alert>
            )}
            <TextField
              name="phone"
              type="tel"
              label={t("simulator.number")}
              hint={t("simulator.numberHint")}
              initial={typed ?? "300 555 9000"}
            />
            <TextField name="name" label={t("simulator.name")} initial={phone.name} />
            <Button variant={phone.number ? "outline" : "default"}>{t("simulator.use")}</Button>
          </Form>
          {phone.number && <FirmSide {...phone} />}
        </Card>
        {phone.number && <Phone key={phone.number} {...phone} />}
      </div>
    </>
  );
}
