import { ArchiveRestore, Trash2, TriangleAlert, type LucideIcon } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Badge } from "~/components/ui/badge";
import { Button } from "~/components/ui/button";
import type { Mailbox } from "../screen.server";
import { LabelDot } from "./label-colors";

interface MarkProps {
  name: "starred" | "important" | "unread" | "moveTo";
  value: string | boolean;
  label: string;
  icon: LucideIcon;
  isOn?: boolean;
}

/** For a form that asks for `markMails`. */
export function MarkButton({ name, value, label, icon: Icon, isOn }: MarkProps) {
  return (
    <Button name={name} value={String(value)} variant="ghost" size="icon" aria-label={label} title={label}>
      <Icon className={isOn ? "fill-away/50 text-warning" : undefined} />
    </Button>
  );
}

export function MoveButtons({ from }: { from: string | null }) {
  const { t } = useTranslation("mailbox");
  return (
    <>
      {from === "spam" || from === "trash" ? (
        <MarkButton name="moveTo" value="home" label={t("restore")} icon={ArchiveRestore} />
      ) : (
        from !== "sent" &&
        from !== "drafts" && (
          <MarkButton name="moveTo" value="spam" label={t("toSpam")} icon={TriangleAlert} />
        )
      )}
      {from !== "trash" && <MarkButton name="moveTo" value="trash" label={t("toTrash")} icon={Trash2} />}
    </>
  );
}

export function MailBadges({ mail, labels }: { mail: Mailbox["lines"][number]; labels: Mailbox["labels"] }) {
  const { t } = useTranslation("mailbox");
  const { status } = mail;
  return (
    <div className="flex flex-wrap gap-1 empty:hidden">
      {mail.isDraft && <Badge tone="warning">{t("draft")}</Badge>}
      {(status === "queued" || status === "sending") && <Badge tone="accent">{t("statuses.queued")}</Badge>}
      {(status === "failed" || status === "unknown") && (
        <Badge tone="danger">{t(`statuses.${status}`)}</Badge>
      )}
      {status === "sent" && mail.hasProblem && <Badge tone="warning">{t("statuses.partly")}</Badge>}
      {labels
        .filter(({ id }) => mail.labels.includes(id))
        .map((label) => (
          <Badge key={label.id}>
            <span className="flex items-center gap-1.5">
              <LabelDot label={label} />
              {label.title}
            </span>
          </Badge>
        ))}
    </div>
  );
}
