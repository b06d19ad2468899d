import { Check, ShieldAlert, UserPlus } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { ActionButton, Actions, MenuAction } from "~/components/form/actions";
import { DialogButton } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { Instant } from "~/components/time";
import { ButtonLink } from "~/components/ui/button";
import { Menu } from "~/components/ui/menu";
import { useCan } from "~/shell/root-data";
import type { getInquiry } from "../get-inquiry.server";
import { InquiryStatus } from "./inquiry-table";

export type Inquiry = ResultOf<typeof getInquiry>;

export function InquiryHeader({ inquiry }: { inquiry: Inquiry }) {
  const { t } = useTranslation(["inquiries", "common"]);
  const can = useCan();
  const { id: inquiryId, status, contactId } = inquiry;
  const lead = (
    <>
      <InquiryStatus status={status} />
      <Instant at={inquiry.createdAt} />
    </>
  );

  return (
    <PageHeader
      title={inquiry.name}
      lead={lead}
      back={{ to: "/admin/lead-inquiries", label: t("common:titles.leadInquiries") }}
    >
      {contactId && can("customers:list") && (
        <ButtonLink to={`/admin/customers/${contactId}`}>{t("openContact")}</ButtonLink>
      )}
      {!contactId && can("inquiries:update") && (
        <Actions about={{ inquiryId }}>
          {status === "spam" ? (
            <ActionButton intent="notSpam" size="default">
              {t("notSpam")}
            </ActionButton>
          ) : (
            <OpenActions inquiry={inquiry} />
          )}
        </Actions>
      )}
    </PageHeader>
  );
}

function OpenActions({ inquiry }: { inquiry: Inquiry }) {
  const { t } = useTranslation(["inquiries", "common"]);
  const hasMatches = inquiry.matches.length > 0;
  return (
    <>
      {useCan()(["customers:create", "customers:list"]) && (
        <ActionButton intent="makeLead" variant={hasMatches ? "outline" : "default"} size="default">
          <UserPlus />
          {t(hasMatches ? "makeLeadAnyway" : "makeLead")}
        </ActionButton>
      )}
      <DialogButton dialog="assign">{t("common:assign")}</DialogButton>
      <Menu label={t("common:moreActions")}>
        {inquiry.status === "new" && (
          <MenuAction intent="markAnswered">
            <Check />
            {t("markAnswered")}
          </MenuAction>
        )}
        <MenuAction intent="markSpam">
          <ShieldAlert />
          {t("markSpam")}
        </MenuAction>
      </Menu>
    </>
  );
}
