import { Bell, Inbox } from "lucide-react";
import { useEffect, useId, useRef, useState } from "react";
import type { ResultOf } from "~/access/operation.server";
import { lazyPanel } from "~/components/lazy-panel";
import { Button, ButtonLink } from "~/components/ui/button";
import { menuSurface } from "~/components/ui/menu";
import { useActor } from "~/shell/root-data";
import { useServiceWorker } from "../install/use-service-worker";
import type { getNews } from "../news.server";
import { listPath } from "../paths";
import { Arrivals } from "./arrivals";

type News = ResultOf<typeof getNews>;

const NewsPanel = lazyPanel(
  async () => (await import("./news-panel")).NewsPanel,
  <div className="h-40 animate-pulse rounded-md bg-muted" />,
);

/** The top bar's messages and notifications. */
export function NewsButtons({ news }: { news: News }) {
  useServiceWorker();
  return (
    <>
      {news.buttons.map((button) => (
        <PanelButton key={button.panel} {...button} />
      ))}
      <Arrivals desktopSubjects={news.desktopSubjects} />
    </>
  );
}

/** A link to the list, until script is there to make it open a panel. */
function PanelButton({ panel, unread, label }: News["buttons"][number]) {
  const id = useId();
  const path = listPath(useActor(), panel);
  const popover = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<"link" | "closed" | "open">("link");

  useEffect(() => {
    const element = popover.current;
    if (!element?.showPopover) return;
    setState("closed");
    const follow = (event: Event): void => setState((event as ToggleEvent).newState as "closed" | "open");
    element.addEventListener("toggle", follow);
    return () => element.removeEventListener("toggle", follow);
  }, []);

  const Icon = panel === "message" ? Inbox : Bell;
  const props = {
    variant: "ghost",
    size: "icon",
    className: "relative",
    "aria-label": label,
    title: label,
    children: (
      <>
        <Icon />
        {unread > 0 && (
          <span className="absolute bottom-1/2 left-1/2 mb-px ml-px min-w-4 rounded-full bg-destructive px-1 text-[0.625rem] leading-4 font-semibold text-primary-foreground tabular-nums">
            {unread > 99 ? "99+" : unread}
          </span>
        )}
      </>
    ),
  } as const;

  return (
    <>
      {state === "link" ? (
        <ButtonLink to={path} {...props} />
      ) : (
        <Button type="button" popovertarget={id} {...props} />
      )}
      <div
        ref={popover}
        id={id}
        popover="auto"
        onClick={({ target }) => (target as Element).closest("a") && popover.current?.hidePopover()}
        className={`under-its-button w-96 text-sm max-sm:inset-x-0! max-sm:top-14! max-sm:mx-auto! max-sm:[position-area:none]! ${menuSurface}`}
      >
        {state === "open" && <NewsPanel panel={panel} path={path} />}
      </div>
    </>
  );
}
