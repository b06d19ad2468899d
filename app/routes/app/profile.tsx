import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { DayField } from "~/components/form/day-field";
import { FieldRow } from "~/components/form/field";
import { TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Section } from "~/components/section";
import { OwnConsents } from "~/features/consents/components/own-consents";
import { chooseMarketing, getOwnConsents } from "~/features/consents/own-consents.server";
import { AccountHeader } from "~/features/profile/components/account-header";
import { getOwnDetails, updateOwnDetails } from "~/features/profile/own-details.server";
import { avatarIntents } from "~/features/users/account/intents.server";
import { AvatarEditor } from "~/features/users/components/account/avatar-editor";
import { NameFields } from "~/features/users/components/name-fields";
import { getOwnUser } from "~/features/users/profile.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "personalData", i18n: ["account", "auth", "consents"] };

export const loader = loadPage("portal", {
  user: getOwnUser,
  details: getOwnDetails,
  consents: getOwnConsents,
});

export const action = submitForm("portal", {
  update: intent(updateOwnDetails, { notice: "common.saved" }),
  chooseMarketing: intent(chooseMarketing, { notice: "common.saved" }),
  ...avatarIntents,
});

export default function Profile() {
  const { t } = useTranslation(["account", "common"]);
  const { user, details, consents } = useLoaderData<typeof loader>();
  const field = (name: "phone" | "birthDate" | "address" | "city") => ({
    name,
    label: t(`details.${name}`),
    initial: details[name],
  });

  return (
    <>
      <AccountHeader />
      <Section title={t("you")} lead={t("details.lead")}>
        <AvatarEditor user={user} />
        <Form intent="update">
          <NameFields {...details} />
          <FieldRow>
            <TextField {...field("phone")} type="tel" autoComplete="tel" />
            <DayField {...field("birthDate")} />
            <TextField {...field("address")} autoComplete="street-address" />
            <TextField {...field("city")} autoComplete="address-level2" />
          </FieldRow>
          <SubmitButton className="justify-self-end">{t("common:save")}</SubmitButton>
        </Form>
      </Section>
      <OwnConsents {...consents} />
    </>
  );
}
