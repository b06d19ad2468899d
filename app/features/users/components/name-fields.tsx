import { useTranslation } from "react-i18next";
import { FieldRow } from "~/components/form/field";
import { TextField } from "~/components/form/fields";

/** For a person's own name, which their browser may know. */
export function NameFields({ firstName, lastName }: { firstName?: string | null; lastName?: string | null }) {
  const { t } = useTranslation("auth");
  return (
    <FieldRow>
      <TextField
        name="firstName"
        label={t("firstName")}
        initial={firstName}
        autoComplete="given-name"
        required
      />
      <TextField name="lastName" label={t("lastName")} initial={lastName} autoComplete="family-name" />
    </FieldRow>
  );
}
