import { UserRoundSearch, X } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Dialog, DialogButton } from "~/components/form/dialog";
import { DayFilter, Filters, SelectFilter } from "~/components/list/filters";
import { ButtonLink } from "~/components/ui/button";
import { optionsOf, type Option } from "~/components/ui/input";
import { useSearchLink } from "~/components/use-search-link";
import { ContactSearch, ContactLinks, type Pickable } from "~/features/contacts/components/contact-picker";
import { useCan } from "~/shell/root-data";
import { kindNames } from "../kinds";

/** Makes the link that narrows the trail to a contact, or with null widens it again. */
function useContactLink(): (contactId: string | null) => string {
  const linkTo = useSearchLink();
  return (contactId) =>
    linkTo({ contactId, dialog: null, find: null, page: null, after: null, before: null });
}

export function AuditFilters({ authors, contactName }: { authors: Option[]; contactName: string | null }) {
  const { t } = useTranslation(["audit", "common"]);
  const canPick = useCan()("customers:list");
  const linkTo = useContactLink();

  return (
    <Filters keeps={["size", "contactId"]} className="flex flex-wrap items-start gap-2">
      <SelectFilter name="userId" label={t("filters.person")} options={authors} />
      <SelectFilter
        name="kind"
        label={t("filters.kind")}
        options={optionsOf(kindNames, (kind) => t(`kinds.${kind}`))}
      />
      <DayFilter name="from" label={t("filters.from")} />
      <DayFilter name="until" label={t("filters.until")} />
      {contactName && (
        <ButtonLink
          to={linkTo(null)}
          variant="outline"
          aria-label={t("common:removeNamed", { name: contactName })}
        >
          {contactName}
          <X />
        </ButtonLink>
      )}
      {!contactName && canPick && (
        <DialogButton dialog="contact">
          <UserRoundSearch />
          {t("filters.contact")}
        </DialogButton>
      )}
    </Filters>
  );
}

export function PickContactDialog({ contacts }: { contacts: Pickable[] }) {
  const { t } = useTranslation(["audit", "common"]);
  const linkTo = useContactLink();
  return (
    <Dialog name="contact" title={t("filters.contact")}>
      <ContactSearch />
      <ContactLinks contacts={contacts} linkTo={linkTo} replace />
    </Dialog>
  );
}
