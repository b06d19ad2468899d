import { Link } from "@remix-run/react";
import { ChevronLeft } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Button, ButtonLink } from "~/components/ui/button";
import type { Thread as ThreadData } from "../get-chat.server";
import type { Extras } from "./thread/extras";
import { Thread } from "./thread/thread";

interface Props extends Pick<Extras, "replies" | "colleagues"> {
  thread: ThreadData;
  title: string;
  detail?: string;
  fullPage: string;
  onBack: () => void;
}

export function QuickThread({ thread, title, detail, fullPage, onBack, ...extras }: Props) {
  const { t } = useTranslation("chats");
  return (
    <>
      <div className="flex items-center gap-1 border-b p-2">
        {/* The button that chose this chat is gone, and would take the focus with it. */}
        <Button autoFocus variant="ghost" size="icon" aria-label={t("allChats")} onClick={onBack}>
          <ChevronLeft />
        </Button>
        <Link to={fullPage} className="grid min-w-0 *:truncate">
          <span className="link">{title}</span>
          <span className="text-xs text-muted-foreground">{detail}</span>
        </Link>
      </div>
      <Thread
        thread={thread}
        {...extras}
        templateButton={
          <ButtonLink to={`${fullPage}?dialog=template`} variant="outline" size="sm">
            {t("template")}
          </ButtonLink>
        }
      />
    </>
  );
}
