import { Link } from "@remix-run/react";
import { ChevronLeft, Tag } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { DialogButton } from "~/components/form/dialog";
import { CalendarDay } from "~/components/time";
import { Avatar } from "~/components/ui/avatar";
import { Badge } from "~/components/ui/badge";
import { ButtonLink } from "~/components/ui/button";
import { useSearchLink } from "~/components/use-search-link";
import type { ChatView } from "~/features/chats/chat-views.server";
import { useCan } from "~/shell/root-data";
import type { getDesk } from "../get-inbox.server";

export type Desk = NonNullable<ResultOf<typeof getDesk>>;

export function CardPart({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="grid grid-cols-1 justify-items-start gap-1.5 border-t p-4 py-3">
      <h3 className="text-xs font-medium text-muted-foreground">{title}</h3>
      {children}
    </section>
  );
}

const Nothing = ({ children }: { children: ReactNode }) => (
  <p className="text-muted-foreground">{children}</p>
);

/** The case beside the conversation. `children` are about the chat's channel. */
export function ContactCard({ chat, desk, children }: { chat: ChatView; desk: Desk; children?: ReactNode }) {
  const { t } = useTranslation(["inbox", "common"]);
  const linkTo = useSearchLink();
  const can = useCan();
  const { contact } = desk;
  const assignee = chat.assignedTo?.name ?? t("common:unassigned");

  return (
    <>
      <div className="flex min-h-15 items-center gap-3 p-2 xl:px-4">
        <ButtonLink
          to={linkTo({ pane: null })}
          variant="ghost"
          size="icon"
          aria-label={t("card.close")}
          className="xl:hidden"
        >
          <ChevronLeft />
        </ButtonLink>
        <Avatar name={contact.name} />
        <div className="grid min-w-0 grid-cols-1">
          <h2 className="font-semibold">{contact.name}</h2>
          <p className="text-xs text-muted-foreground">
            {t(`card.${contact.type}`)}
            {contact.isArchived && ` · ${t("card.archived")}`}
          </p>
        </div>
      </div>
      <CardPart title={t("common:assignee")}>
        {can("chats:assign") ? (
          <DialogButton dialog="assign" size="sm" title={t("assign.title")}>
            <span className="min-w-0">{assignee}</span>
          </DialogButton>
        ) : (
          <p>{assignee}</p>
        )}
        <p className="flex flex-wrap items-center gap-1 empty:hidden">
          {chat.labels?.map((label) => (
            <Badge key={label} tone="accent">
              {label}
            </Badge>
          ))}
          {can("chats:send") && (
            <DialogButton dialog="labels" variant="ghost" size="sm">
              <Tag />
              {t("labels.title")}
            </DialogButton>
          )}
        </p>
      </CardPart>
      <CaseParts {...desk} />
      {children}
    </>
  );
}

function CaseParts({ contact, proceedings, missing, balances }: Desk) {
  const { t } = useTranslation(["inbox", "common"]);
  const tab = (name: string): string => `/admin/customers/${contact.id}?tab=${name}`;
  return (
    <>
      {proceedings && (
        <CardPart title={t("card.proceeding")}>
          {proceedings.length === 0 && <Nothing>{t("card.noProceeding")}</Nothing>}
          {proceedings.map(({ id, name, number, step }) => (
            <div key={id} className="grid grid-cols-1">
              <Link
                to={`/admin/proceedings/${id}/steps`}
                className="min-h-6 link"
              >{`${name} #${number}`}</Link>
              {step && <p>{step.name}</p>}
              {step?.dueOn && (
                <p className="text-xs text-muted-foreground">
                  {t("card.due")} <CalendarDay day={step.dueOn} />
                </p>
              )}
            </div>
          ))}
        </CardPart>
      )}
      {missing && (
        <CardPart title={t("card.missing")}>
          {missing.length === 0 && <Nothing>{t("card.nothingMissing")}</Nothing>}
          {missing.map(({ id, name, status }) => (
            <p key={id}>
              <Link to={tab("documents")} className="hover:underline">
                {name}
              </Link>{" "}
              {status === "rejected" && <Badge tone="danger">{t("common:documentStatuses.rejected")}</Badge>}
            </p>
          ))}
        </CardPart>
      )}
      {balances && (
        <CardPart title={t("card.balance")}>
          {balances.length === 0 && <Nothing>{t("card.nothingOwed")}</Nothing>}
          {balances.map(({ owed, nextDueOn, isOverdue }) => (
            <div key={owed} className="grid grid-cols-1">
              <Link to={tab("contracts")} className="min-h-6 link tabular-nums">
                {owed}
              </Link>
              {nextDueOn && (
                <p
                  className={
                    isOverdue ? "text-xs font-medium text-destructive" : "text-xs text-muted-foreground"
                  }
                >
                  {t(isOverdue ? "card.overdue" : "card.nextDue")} <CalendarDay day={nextDueOn} />
                </p>
              )}
            </div>
          ))}
        </CardPart>
      )}
    </>
  );
}
