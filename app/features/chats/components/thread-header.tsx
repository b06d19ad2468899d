import { Link } from "@remix-run/react";
import { ChevronLeft, UserRoundCheck } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { ButtonLink } from "~/components/ui/button";
import { AssigneeField } from "~/features/team/components/assignee-field";
import type { Candidate } from "~/features/users/staff.server";
import { useCan } from "~/shell/root-data";
import type { ChatView } from "../chat-views.server";

interface Props {
  chat: ChatView;
  listUrl: string;
  /** Loaded while the dialog is open. */
  assignees: Candidate[] | null;
}

export function ThreadHeader({ chat, listUrl, assignees }: Props) {
  const { t } = useTranslation(["chats", "common"]);
  const { contact, contactProceeding, step, assignedTo } = chat;
  const assignee = assignedTo?.name ?? t("common:unassigned");

  return (
    <div className="flex min-h-15 items-center gap-1 border-b p-2 md:pl-4">
      <ButtonLink to={listUrl} variant="ghost" size="icon" aria-label={t("allChats")} className="md:hidden">
        <ChevronLeft />
      </ButtonLink>
      <div className="grid min-w-0 grow grid-cols-1">
        <h2 className="truncate font-semibold">
          <Link
            to={`/admin/customers/${contact.id}`}
            className="inline-block min-h-6 max-w-full truncate align-bottom hover:underline"
          >
            {contact.name}
          </Link>
        </h2>
        {contactProceeding && step ? (
          <Link
            to={`/admin/proceedings/${contactProceeding.id}/steps#${step.id}`}
            className="min-h-6 truncate text-xs link"
          >
            {`${contactProceeding.proceeding.name} #${contactProceeding.number} · ${step.name}`}
          </Link>
        ) : (
          <p className="text-xs text-muted-foreground">{t("general")}</p>
        )}
      </div>
      {useCan()("chats:assign") ? (
        <DialogButton dialog="assign" size="sm" title={t("assign")}>
          <UserRoundCheck />
          <span className="sr-only max-w-40 sm:not-sr-only sm:truncate">{assignee}</span>
        </DialogButton>
      ) : (
        <p className="hidden max-w-40 truncate px-2 text-xs text-muted-foreground sm:block">{assignee}</p>
      )}
      <FormDialog name="assign" intent="assign" title={t("assign")}>
        <AssigneeField blank={t("followsStep")} candidates={assignees ?? []} initial={assignedTo?.id} />
      </FormDialog>
    </div>
  );
}
