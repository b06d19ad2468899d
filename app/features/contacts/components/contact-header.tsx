import { Archive, ArchiveRestore, Pencil, Share2, UserRoundCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { ActionButton, Actions } from "~/components/form/actions";
import { MenuDialogLink } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { VerdictBadge } from "~/components/score";
import { Avatar } from "~/components/ui/avatar";
import { Badge } from "~/components/ui/badge";
import { Button, ButtonLink } from "~/components/ui/button";
import { Menu } from "~/components/ui/menu";
import { useCan } from "~/shell/root-data";
import type { getContactProfile } from "../get-contact.server";
import { ContactTypeBadge } from "./contact-table";
import { ConvertForm, leadPath } from "./convert-form";

export type ContactProfile = ResultOf<typeof getContactProfile>;

/** `children` are the actions that other features offer on a contact who is not archived. */
export function ContactHeader({ contact, children }: { contact: ContactProfile; children: ReactNode }) {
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
      back={{ to: "/admin/customers", label: t("common:titles.customers") }}
    >
      {!isArchived && children}
      {!isArchived && isLead && can("customers:update") && (
        <ConvertForm action={leadPath(contact.id)}>
          <Button variant="outline">
            <UserRoundCheck />
            {t("pipeline.convert")}
          </Button>
        </ConvertForm>
      )}
      {isArchived && can("customers:archive") && (
        <Actions about={{ contactId: contact.id }}>
          <ActionButton intent="restore" variant="default" size="default">
            <ArchiveRestore />
            {t("restore")}
          </ActionButton>
        </Actions>
      )}
      {can("customers:update") && (
        <ButtonLink to={`/admin/customers/${contact.id}/edit`} variant="outline">
          <Pencil />
          {t("common:edit")}
        </ButtonLink>
      )}
      {(can("customers:assign") || canArchive) && (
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
          {canArchive && (
            <MenuDialogLink dialog="archive">
              <Archive />
              {t("archive.submit")}
            </MenuDialogLink>
          )}
        </Menu>
      )}
    </PageHeader>
  );
}
