import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { contactTypes, genders, identityDocumentKinds } from "~db/vocabulary";
import { DayField } from "~/components/form/day-field";
import { FieldRow } from "~/components/form/field";
import { SelectField, TextField } from "~/components/form/fields";
import { ListField } from "~/components/form/list-field";
import { Card, CardHeader } from "~/components/ui/card";
import { optionsOf, type Option } from "~/components/ui/input";
import { languageNames, languages } from "~/i18n/languages";
import type { ContactDetails } from "../details.server";

interface Props {
  details?: ContactDetails;
  countries: Option[];
  /** For a new contact. */
  type?: ContactDetails["type"];
}

export function ContactFields({ details, countries, type = "customer" }: Props) {
  const { t } = useTranslation(["contacts", "common"]);
  const field = <Name extends keyof ContactDetails>(name: Name) => ({
    name,
    label: t(`fields.${name}`),
    initial: details?.[name],
  });
  const blank = t("common:notSpecified");

  return (
    <>
      <Section title={t("form.person")}>
        <TextField {...field("firstName")} required />
        <TextField {...field("lastName")} />
        <SelectField
          {...field("documentKind")}
          blank={blank}
          options={optionsOf(identityDocumentKinds, (kind) => t(`options.documentKind.${kind}`))}
        />
        <TextField {...field("documentNumber")} />
        <DayField {...field("birthDate")} />
        <SelectField
          {...field("gender")}
          blank={blank}
          options={optionsOf(genders, (gender) => t(`options.gender.${gender}`))}
        />
        <SelectField {...field("nationality")} blank={blank} options={countries} />
        <SelectField
          {...field("language")}
          blank={blank}
          options={optionsOf(languages, (language) => languageNames[language])}
        />
      </Section>
      <Section title={t("form.reaching")}>
        <ListField {...field("emails")} type="email" itemLabel={t("email")} hint={t("form.firstIsPrimary")} />
        <ListField {...field("phones")} type="tel" itemLabel={t("phone")} hint={t("form.phoneHint")} />
        <TextField {...field("address")} />
        <TextField {...field("city")} />
      </Section>
      <Section title={t("form.atTheFirm")}>
        <SelectField
          {...field("type")}
          initial={details?.type ?? type}
          options={optionsOf(contactTypes, (type) => t(`options.type.${type}`))}
        />
        <TextField {...field("tags")} initial={details?.tags.join(", ")} hint={t("form.tagsHint")} />
      </Section>
    </>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card>
      <CardHeader title={title} />
      <div className="p-4">
        <FieldRow>{children}</FieldRow>
      </div>
    </Card>
  );
}
