import { Link } from "@remix-run/react";
import {
  AlarmClock,
  Check,
  ChevronLeft,
  IdCard,
  LogOut,
  RotateCcw,
  Tag,
  UserRoundCheck,
  UsersRound,
} from "lucide-react";
import { useTranslation } from "react-i18next";
import { ContactLink } from "~/components/contact-link";
import { ActionButton, Actions } from "~/components/form/actions";
import { MenuDialogLink } from "~/components/form/dialog";
import { Instant } from "~/components/time";
import { ButtonLink } from "~/components/ui/button";
import { Menu } from "~/components/ui/menu";
import { useSearchLink } from "~/components/use-search-link";
import type { ChatView } from "~/features/chats/chat-views.server";
import { useChatWords } from "~/features/chats/components/use-chat-words";
import { useCan } from "~/shell/root-data";
import { useInboxSearch } from "./use-inbox-search";

export function ChatHeader({ chat }: { chat: ChatView }) {
  const { t } = useTranslation(["inbox", "chats"]);
  const { contact, contactProceeding, step, snoozedUntil } = chat;
  const { title, topic } = useChatWords()(chat);

  return (
    <div className="flex min-h-15 shrink-0 items-center gap-1 border-b p-2 md:pl-4">
      <ButtonLink
        to={`/admin/chat${useInboxSearch()}`}
        variant="ghost"
        size="icon"
        aria-label={t("chats:allChats")}
        className="md:hidden"
      >
        <ChevronLeft />
      </ButtonLink>
      <div className="grid min-w-0 grow grid-cols-1">
        <h2 className="truncate font-semibold">
          {contact ? (
            <ContactLink
              contact={contact}
              className="inline-block min-h-6 max-w-full truncate align-bottom hover:underline"
            />
          ) : (
            title
          )}
        </h2>
        {contactProceeding && step ? (
          <Link
            to={`/admin/proceedings/${contactProceeding.id}/steps#${step.id}`}
            className="min-h-6 truncate text-xs link"
          >
            {`${contactProceeding.proceeding.name} #${contactProceeding.number} · ${step.name}`}
          </Link>
        ) : (
          <p className="truncate text-xs text-muted-foreground">{topic}</p>
        )}
        {snoozedUntil && (
          <p className="truncate text-xs text-warning">
            {t("chats:snoozedUntil")} <Instant at={snoozedUntil} />
          </p>
        )}
      </div>
      {contact ? <CustomerActions chat={chat} /> : chat.name && <GroupActions />}
    </div>
  );
}

function CustomerActions({ chat: { id, state } }: { chat: ChatView }) {
  const { t } = useTranslation(["inbox", "common"]);
  const can = useCan();
  const linkTo = useSearchLink();
  const [intent, Icon] = state === "open" ? (["resolve", Check] as const) : (["reopen", RotateCcw] as const);

  return (
    <div className="flex shrink-0 items-center">
      {can("chats:send") && (
        <Actions about={{ chatId: id }}>
          <ActionButton intent={intent}>
            <Icon />
            <span className="max-sm:sr-only">{t(intent)}</span>
          </ActionButton>
        </Actions>
      )}
      <ButtonLink
        to={linkTo({ pane: "card" })}
        variant="ghost"
        size="icon"
        aria-label={t("card.open")}
        title={t("card.open")}
        className="xl:hidden"
      >
        <IdCard />
      </ButtonLink>
      {(can("chats:send") || can("chats:assign")) && (
        <Menu label={t("chatActions")}>
          {can("chats:assign") && (
            <MenuDialogLink dialog="assign">
              <UserRoundCheck />
              {t("assign.title")}
            </MenuDialogLink>
          )}
          {can("chats:send") && (
            <>
              <MenuDialogLink dialog="snooze">
                <AlarmClock />
                {t("snooze.title")}
              </MenuDialogLink>
              <MenuDialogLink dialog="labels">
                <Tag />
                {t("labels.title")}
              </MenuDialogLink>
            </>
          )}
        </Menu>
      )}
    </div>
  );
}

function GroupActions() {
  const { t } = useTranslation("inbox");
  const canSend = useCan()("chats:send");
  return (
    <Menu label={t("chatActions")}>
      {canSend && (
        <MenuDialogLink dialog="group">
          <UsersRound />
          {t("team.edit")}
        </MenuDialogLink>
      )}
      <MenuDialogLink dialog="leave">
        <LogOut />
        {t("team.leave")}
      </MenuDialogLink>
    </Menu>
  );
}
