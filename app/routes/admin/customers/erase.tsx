import type { SerializeFrom } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { PageHeader } from "~/components/page-header";
import { Section } from "~/components/section";
import { Alert } from "~/components/ui/alert";
import { ButtonLink } from "~/components/ui/button";
import { listPathOf } from "~/features/contacts/list-path";
import { wholeFilePath } from "~/features/lifecycle/components/file-actions";
import { eraseContact, planErasure } from "~/features/lifecycle/erasure/erase-contact.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { formatDay } from "~/platform/days";
import { useCan, type Handle } from "~/shell/root-data";

export const handle: Handle<SerializeFrom<typeof loader>> = {
  title: "erasure",
  listedUnder: ({ plan }) => listPathOf(plan.contact),
  i18n: ["lifecycle"],
};

export const loader = loadPage("staff", { plan: planErasure });

export const action = submitForm("staff", {
  erase: intent(eraseContact, { goTo: (_done, { contactId }) => `/admin/customers/${String(contactId)}` }),
});

export default function Erase() {
  const { t } = useTranslation(["lifecycle", "common"]);
  const { contact, open, keepUntil, retentionYears } = useLoaderData<typeof loader>().plan;
  const can = useCan();
  const contactPage = `/admin/customers/${contact.id}`;
  const obstacles = (["proceedings", "contracts"] as const).filter((kind) => open[kind] > 0);

  return (
    <div className="grid w-full max-w-2xl grid-cols-1 gap-4">
      <PageHeader title={t("common:titles.erasure")} back={{ to: contactPage, label: contact.name }} />
      <Section title={t("erasure.what")}>
        <p>{t("erasure.goes")}</p>
        <p>{t("erasure.stays")}</p>
        <p className="text-muted-foreground">
          {retentionYears > 0 ? t("erasure.period", { count: retentionYears }) : t("erasure.noPeriod")}
        </p>
        {can("customers:export") && (
          <Link to={wholeFilePath(contact.id)} reloadDocument className="w-fit link">
            {t("file.download")}
          </Link>
        )}
      </Section>
      {obstacles.map((kind) => (
        <Alert key={kind} tone="warning">
          <Link to={`${contactPage}?tab=${kind}`} className="underline">
            {t(`erasure.open.${kind}`)}
          </Link>
        </Alert>
      ))}
      {obstacles.length === 0 && !contact.isRestricted && (
        <Form intent="erase">
          <Alert tone={keepUntil ? "warning" : "danger"}>
            {keepUntil ? t("erasure.later", { day: formatDay(keepUntil) }) : t("erasure.now")}
          </Alert>
          <TextField name="name" label={t("erasure.typeName", { name: contact.name })} required />
          <div className="flex flex-wrap justify-end gap-2">
            <ButtonLink to={contactPage} variant="outline">
              {t("common:cancel")}
            </ButtonLink>
            <SubmitButton variant="destructive">
              {t(keepUntil ? "erasure.restrict" : "erasure.submit")}
            </SubmitButton>
          </div>
        </Form>
      )}
    </div>
  );
}
