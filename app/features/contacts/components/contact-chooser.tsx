import { X } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Avatar } from "~/components/ui/avatar";
import { ButtonLink } from "~/components/ui/button";
import { useSearchLink } from "~/components/use-search-link";
import type { chooseContact } from "../choose-contact.server";
import { ContactSearch, ContactLinks, type Pickable } from "./contact-picker";

interface Props extends Omit<ResultOf<typeof chooseContact>, "matches"> {
  matches: Pickable[] | null;
  label: string;
  /** What it means to choose nobody. */
  hint: string;
}

/** It goes before the form that it serves, whose other fields can then depend on who was chosen. */
export function ContactChooser({ isOpen, chosen, matches, label, hint }: Props) {
  const { t } = useTranslation();
  const linkTo = useSearchLink();
  if (!isOpen && !chosen) return null;

  return (
    <div role="group" aria-label={label} className="grid grid-cols-1 gap-1.5">
      <p className="text-sm font-medium">{label}</p>
      {chosen ? (
        <div className="flex min-h-11 items-center gap-2.5 rounded-md bg-muted pr-1 pl-2.5">
          <Avatar name={chosen.name} size="sm" />
          <span className="min-w-0 grow truncate font-medium">{chosen.name}</span>
          {isOpen && (
            <ButtonLink
              to={linkTo({ find: null })}
              replace
              preventScrollReset
              variant="ghost"
              size="icon"
              aria-label={t("removeNamed", { name: chosen.name })}
            >
              <X />
            </ButtonLink>
          )}
        </div>
      ) : (
        <ContactSearch />
      )}
      {!chosen && !matches && <p className="text-xs text-muted-foreground">{hint}</p>}
      {!chosen && matches && (
        <ContactLinks contacts={matches} linkTo={(find) => linkTo({ find })} replace preventScrollReset />
      )}
    </div>
  );
}
