import { Link, useSearchParams, type LinkProps } from "@remix-run/react";
import { ChevronRight } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ChoicesField } from "~/components/form/fields";
import { Filters, SearchFilter } from "~/components/list/filters";
import { menuItem } from "~/components/ui/menu";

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

const describePickable = ({ email, displayPhone }: Pickable): string | null => email ?? displayPhone;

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

interface LinksProps extends Pick<LinkProps, "replace" | "preventScrollReset"> {
  contacts: Pickable[];
  linkTo: (contactId: string) => string;
}

/** The same where choosing one leads somewhere. */
export function ContactLinks({ contacts, linkTo, ...linkProps }: LinksProps) {
  const { t } = useTranslation();
  if (contacts.length === 0) return <p className="text-muted-foreground">{t("noResults")}</p>;
  return (
    <ul className="-mx-2">
      {contacts.map((contact) => (
        <li key={contact.id}>
          <Link to={linkTo(contact.id)} className={menuItem} {...linkProps}>
            <span className="grid min-w-0 grow *:truncate">
              <span className="font-medium">{contact.name}</span>{" "}
              <span className="text-xs text-muted-foreground">{describePickable(contact)}</span>
            </span>
            <ChevronRight />
          </Link>
        </li>
      ))}
    </ul>
  );
}
