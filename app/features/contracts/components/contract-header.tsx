import { Ban, CircleCheck, PenLine, Send, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ContactLink } from "~/components/contact-link";
import { DialogButton, MenuDialogLink } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { Menu } from "~/components/ui/menu";
import type { ContractView } from "../get-contract.server";
import { ContractStatus } from "./marks";

const menus = {
  draft: ["paper", "discard"],
  sent: ["paper", "cancel"],
  accepted: ["complete", "cancel"],
  completed: [],
  cancelled: [],
} as const;

const icons = { paper: <PenLine />, discard: <Trash2 />, complete: <CircleCheck />, cancel: <Ban /> };

interface Props {
  contract: ContractView;
  canChange: boolean;
  /** A draft that lacks something, which the page names below. */
  isUnready: boolean;
  children: ReactNode;
}

export function ContractHeader({ contract, canChange, isUnready, children }: Props) {
  const { t } = useTranslation(["contracts", "common"]);
  const { number, status, contact } = contract;
  const dialogs = menus[status].filter((dialog) => !(isUnready && dialog === "paper"));
  const lead = (
    <>
      <ContactLink contact={contact} tab="contracts" className="min-w-0 link" />
      <ContractStatus {...contract} />
    </>
  );

  return (
    <PageHeader
      title={t("numbered", { number })}
      lead={lead}
      back={{ to: "/admin/contracts", label: t("common:titles.contracts") }}
    >
      {children}
      {canChange && status === "draft" && !isUnready && (
        <DialogButton dialog="send" variant="default">
          <Send />
          {t("send.title")}
        </DialogButton>
      )}
      {canChange && dialogs.length > 0 && (
        <Menu label={t("common:moreActions")}>
          {dialogs.map((dialog) => (
            <MenuDialogLink key={dialog} dialog={dialog}>
              {icons[dialog]}
              {t(`${dialog}.title`)}
            </MenuDialogLink>
          ))}
        </Menu>
      )}
    </PageHeader>
  );
}
