import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { cn } from "~/components/ui/cn";
import { useDuration } from "../clock";

interface Props {
  closesAt: string | null;
  now: number;
  children: ReactNode;
}

const urgentMilliseconds = 2 * 3_600_000;

/** How long WhatsApp will still take free text. */
export function WindowStrip({ closesAt, now, children }: Props) {
  const { t } = useTranslation("chats");
  const inWords = useDuration();
  const left = closesAt ? Date.parse(closesAt) - now : 0;
  return (
    <div className="flex min-h-10 items-center gap-2 border-b bg-card py-1 pr-3 pl-4 text-xs">
      <p
        className={cn(
          "flex grow items-center gap-1.5",
          left < urgentMilliseconds ? "text-warning" : "text-muted-foreground",
        )}
      >
        <Hourglass className="size-3.5" />
        <span suppressHydrationWarning>
          {left > 0
            ? t("window.open", { time: inWords(left) })
            : t(closesAt ? "window.closed" : "window.unopened")}
        </span>
      </p>
      {children}
    </div>
  );
}
