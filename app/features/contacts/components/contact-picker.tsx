import { useSearchParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { ChoicesField } from "~/components/form/fields";
import { Filters, SearchFilter } from "~/components/list/filters";

export interface Pickable {
  id: string;
  name: string;
  email: string | null;
  displayPhone: string | null;
}

/** The search half of a dialog's picker. It is a form of its own, so it goes before the dialog's form. */
export function ContactSearch() {
  const { t } = useTranslation("contacts");
  const [parameters] = useSearchParams();
  return (
    <Filters keeps={[...parameters.keys()].filter((name) => name !== "find")}>
      <SearchFilter name="find" label={t("list.search")} />
    </Filters>
  );
}

export const describePickable = ({ email, displayPhone }: Pickable): string | null => email ?? displayPhone;

/** The other half: what the search found, to choose one from. */
export function ContactChoices({ name, contacts }: { name: string; contacts: Pickable[] }) {
  const { t } = useTranslation(["contacts", "common"]);
  return (
    <ChoicesField
      type="radio"
      name={name}
      label={t("pick")}
      hint={contacts.length === 0 ? t("common:noResults") : undefined}
      options={contacts.map((contact) => ({ ...contact, detail: describePickable(contact) }))}
    />
  );
}
