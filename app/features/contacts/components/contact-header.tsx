import { Archive, ArchiveRestore, Pencil, Share2, UserRoundCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { ActionButton, Actions } from "~/components/form/actions";
import { DialogButton, MenuDialogLink } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { VerdictBadge } from "~/components/score";
import { Avatar } from "~/components/ui/avatar";
import { Badge } from "~/components/ui/badge";
import { ButtonLink } from "~/components/ui/button";
import { Menu } from "~/components/ui/menu";
import { useCan } from "~/shell/root-data";
import type { getContactProfile } from "../get-contact.server";
import { ContactTypeBadge } from "./contact-table";
import { convertDialog } from "./convert-dialog";

export type ContactProfile = ResultOf<typeof getContactProfile>;

const menuNeeds = ["customers:assign", "customers:merge", "customers:export", "customers:erase"] as const;

interface Props {
  contact: ContactProfile;
  /** The actions that other features offer on a contact who is not archived. */
  children: ReactNode;
  menuItems: ReactNode;
}

export function ContactHeader({ contact, children, menuItems }: Props) {
  const { t } = useTranslation(["contacts", "common"]);
  const can = useCan();
  const isArchived = contact.archivedAt !== null;
  const isLead = contact.type === "lead";
  const canArchive = can("customers:archive") && !isArchived;
  const lead = (
    <>
      <ContactTypeBadge type={contact.type} />
      {contact.standing && <VerdictBadge {...contact.standing} />}
      {isArchived && <Badge tone="danger">{t("archived")}</Badge>}
      {contact.assignedTo ? t("lookedAfterBy", { name: contact.assignedTo.name }) : t("common:unassigned")}
    </>
  );

  return (
    <PageHeader
      title={contact.name}
      lead={lead}
      picture={<Avatar name={contact.name} size="lg" />}
      back={
        isLead
          ? { to: "/admin/leads", label: t("common:titles.leads") }
          : { to: "/admin/customers", label: t("common:titles.customers") }
      }
    >
      {!isArchived && children}
      {!isArchived && isLead && can("customers:update") && (
        <DialogButton dialog={convertDialog(contact.id)}>
          <UserRoundCheck />
          {t("pipeline.convert")}
        </DialogButton>
      )}
      {isArchived && !contact.erasure && can("customers:archive") && (
        <Actions about={{ contactId: contact.id }}>
          <ActionButton intent="restore" variant="default" size="default">
            <ArchiveRestore />
            {t("restore")}
          </ActionButton>
        </Actions>
      )}
      {/* Together, so that the menu never wraps onto a row of its own. */}
      <div className="flex items-center gap-2 empty:hidden max-sm:grow">
        {can("customers:update") && !contact.erasure && (
          <ButtonLink to={`/admin/customers/${contact.id}/edit`} variant="outline" className="grow">
            <Pencil />
            {t("common:edit")}
          </ButtonLink>
        )}
        {(menuNeeds.some((need) => can(need)) || canArchive) && (
          <Menu label={t("common:moreActions")}>
            {can("customers:assign") && (
              <>
                <MenuDialogLink dialog="assign">
                  <UserRoundCheck />
                  {t("common:assign")}
                </MenuDialogLink>
                <MenuDialogLink dialog="share">
                  <Share2 />
                  {t("share.open")}
                </MenuDialogLink>
              </>
            )}
            {menuItems}
            {canArchive && (
              <MenuDialogLink dialog="archive">
                <Archive />
                {t("archive.submit")}
              </MenuDialogLink>
            )}
          </Menu>
        )}
      </div>
    </PageHeader>
  );
}
