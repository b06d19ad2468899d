import { ScrollText, Share2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Dialog, DialogButton } from "~/components/form/dialog";
import { Avatar } from "~/components/ui/avatar";
import { ButtonLink } from "~/components/ui/button";
import { useCan } from "~/shell/root-data";
import type { explainAccess } from "../explain-access.server";

type Viewer = ResultOf<typeof explainAccess>[number];

export function AccessDialog({ contactId, viewers }: { contactId: string; viewers: Viewer[] }) {
  const { t } = useTranslation(["contacts", "common"]);
  const can = useCan();
  return (
    <Dialog name="access" title={t("access.title")}>
      <ul className="grid grid-cols-1 gap-3">
        {viewers.map((viewer) => (
          <ViewerRow key={viewer.id} {...viewer} />
        ))}
      </ul>
      <div className="flex flex-wrap justify-end gap-2 pt-1 empty:hidden">
        {can("audit:list") && (
          <ButtonLink to={`/admin/audit?contactId=${contactId}`} variant="outline">
            <ScrollText />
            {t("common:titles.audit")}
          </ButtonLink>
        )}
        {can("customers:assign") && (
          <DialogButton dialog="share">
            <Share2 />
            {t("share.open")}
          </DialogButton>
        )}
      </div>
    </Dialog>
  );
}

function ViewerRow({ name, avatar, reasons, groups, lacksRole }: Viewer) {
  const { t } = useTranslation("contacts");
  const why = [
    ...reasons.map((reason) => t(`access.${reason}`)),
    ...groups.map((group) => t("access.group", { name: group.name })),
    ...(lacksRole ? [t("access.lacksRole")] : []),
  ];
  return (
    <li className="flex items-center gap-3">
      <Avatar name={name} src={avatar} />
      <div className="min-w-0">
        <p className="font-medium">{name}</p>
        <p className="text-xs text-muted-foreground">{why.join(" · ")}</p>
      </div>
    </li>
  );
}
