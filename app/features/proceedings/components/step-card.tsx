import {
  CalendarClock,
  Check,
  FilePlus2,
  MessageSquare,
  Paperclip,
  Play,
  RotateCcw,
  SkipForward,
} from "lucide-react";
import { useTranslation } from "react-i18next";
import { ActionButton, Actions, MenuAction } from "~/components/form/actions";
import { DialogButton, MenuDialogLink } from "~/components/form/dialog";
import { DayOf } from "~/components/time";
import { Badge, CountBadge, type Tone } from "~/components/ui/badge";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { cn } from "~/components/ui/cn";
import { Menu } from "~/components/ui/menu";
import { Checklist, ChecklistHeading } from "~/features/documents/components/checklist";
import type { TypeOption } from "~/features/templates/components/document-type-field";
import { useCan } from "~/shell/root-data";
import type { StepView } from "../step-views.server";
import { DueDay, shownStatus, StepMark, type ShownStatus } from "./marks";
import { PaperList } from "./paper-list";
import { useCanChange, type Proceeding } from "./proceeding-header";
import { listOutstanding, StepDialogs } from "./step-dialogs";

const tones: Record<ShownStatus, Tone> = {
  unfinished: "neutral",
  pending: "neutral",
  active: "accent",
  done: "success",
  skipped: "neutral",
};

interface Props {
  step: StepView;
  proceeding: Proceeding;
}

export function StepCard({ step, proceeding, types }: Props & { types: TypeOption[] }) {
  const { t } = useTranslation(["proceedings", "templates", "common"]);
  const { name, doneAt, chat } = step;
  const status = shownStatus(step, proceeding);
  const isOpen = status === "active" || status === "pending";

  return (
    <Card id={step.id} aria-label={name} className={cn(status === "active" && "border-primary/50 shadow-xs")}>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 py-3 pr-2 pl-4">
        <StepMark status={status} position={step.position} />
        <div className="grid min-w-0 grow basis-52 grid-cols-1 gap-1">
          <h2 className="font-semibold">{name}</h2>
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted-foreground">
            <Badge tone={tones[status]}>{t(`common:stepStatuses.${status}`)}</Badge>
            {isOpen && <DueDay {...step} />}
            {doneAt && <DayOf at={doneAt} />}
            <span>
              {[t(`templates:parties.${step.whoActs}`), step.assignedTo?.name].filter(Boolean).join(" · ")}
            </span>
          </div>
        </div>
        <div className="ml-auto flex items-center gap-1">
          {chat && (
            <ButtonLink to={`/admin/chat/${chat.id}`} variant="ghost" size="sm">
              <MessageSquare />
              {t("common:titles.chat")}
              <CountBadge count={chat.unreadCount} />
            </ButtonLink>
          )}
          <StepActions step={step} proceeding={proceeding} />
        </div>
      </div>
      {step.overrideReason && (
        <p className="border-t bg-warning-soft px-4 py-2 text-warning last:rounded-b-xl">
          {t("step.overridden", { reason: step.overrideReason })}
        </p>
      )}
      <Checklist documents={step.documents} />
      {step.papers.length > 0 && <ChecklistHeading>{t("papers.heading")}</ChecklistHeading>}
      <PaperList papers={step.papers} />
      <StepDialogs step={step} proceeding={proceeding} types={types} />
    </Card>
  );
}

function StepActions({ step, proceeding }: Props) {
  const { t } = useTranslation(["proceedings", "common"]);
  const can = useCan();
  const canChange = useCanChange(proceeding);
  const { id, name, status } = step;
  const isOpen = status === "active" || status === "pending";
  const canRequest = proceeding.status === "open" && status !== "skipped" && can("documents:request");
  const canAttach = can(["proceedings:update", "documents:upload"]);
  const complete = (
    <>
      <Check />
      {t("step.complete")}
    </>
  );
  if (!canChange && !canRequest && !canAttach) return null;

  return (
    <Actions about={{ stepId: id }}>
      {canChange && status === "pending" && (
        <ActionButton intent="startStep">
          <Play />
          {t("step.start")}
        </ActionButton>
      )}
      {canChange &&
        status === "active" &&
        (listOutstanding(step).length > 0 ? (
          <DialogButton dialog={`complete.${id}`} size="sm">
            {complete}
          </DialogButton>
        ) : (
          <ActionButton intent="completeStep" variant="default">
            {complete}
          </ActionButton>
        ))}
      <Menu label={t("common:actionsFor", { name })}>
        {canChange && isOpen && (
          <MenuDialogLink dialog={`plan.${id}`}>
            <CalendarClock />
            {t("step.plan")}
          </MenuDialogLink>
        )}
        {canRequest && (
          <MenuDialogLink dialog={`request.${id}`}>
            <FilePlus2 />
            {t("request.title")}
          </MenuDialogLink>
        )}
        {canAttach && (
          <MenuDialogLink dialog={`attach.${id}`}>
            <Paperclip />
            {t("papers.attach")}
          </MenuDialogLink>
        )}
        {canChange && isOpen && (
          <MenuDialogLink dialog={`skip.${id}`}>
            <SkipForward />
            {t("step.skip")}
          </MenuDialogLink>
        )}
        {canChange && !isOpen && (
          <MenuAction intent="reopenStep">
            <RotateCcw />
            {t("step.reopen")}
          </MenuAction>
        )}
      </Menu>
    </Actions>
  );
}
