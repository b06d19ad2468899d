import { useFetcher } from "@remix-run/react";
import { Settings2 } from "lucide-react";
import { useEffect, useId } from "react";
import { useTranslation } from "react-i18next";
import { ButtonLink } from "~/components/ui/button";
import { useLive } from "~/live/use-live";
import { usePaced } from "~/live/use-paced";
import { destinations } from "~/platform/live/topics";
import { useActor } from "~/shell/root-data";
import { choicesPath } from "../paths";
import type { Panel } from "../rules";
import { EntryList, MarkAllButton, type Entries } from "./entry-list";

/** The first page of a list, which it loads from the list's own address. */
export function NewsPanel({ panel, path }: { panel: Panel; path: string }) {
  const { t } = useTranslation("notifications");
  const actor = useActor();
  const titleId = useId();
  const { load, data } = useFetcher<{ entries: Entries }>();
  useEffect(() => load(path), [load, path]);
  const reload = usePaced(() => load(path));
  useLive(destinations.news(actor.userId), reload);

  return (
    <section aria-labelledby={titleId} className="-m-1 flex max-h-[min(36rem,100dvh-5rem)] flex-col">
      <div className="flex min-h-12 shrink-0 items-center justify-between gap-2 border-b pr-2 pl-4">
        <h2 id={titleId} className="font-semibold">
          {t(`panels.${panel}.title`)}
        </h2>
        {data && <MarkAllButton entries={data.entries} action={path} />}
      </div>
      <div className="overflow-y-auto overscroll-contain">
        {data ? (
          <EntryList entries={data.entries} action={path} />
        ) : (
          <p role="status" className="px-4 py-10 text-center text-muted-foreground">
            {t("loading")}
          </p>
        )}
      </div>
      <div className="flex shrink-0 justify-between border-t p-1.5">
        <ButtonLink to={path} variant="ghost" size="sm">
          {t("seeAll")}
        </ButtonLink>
        <ButtonLink to={choicesPath(actor)} variant="ghost" size="sm">
          <Settings2 />
          {t("choices.title")}
        </ButtonLink>
      </div>
    </section>
  );
}
