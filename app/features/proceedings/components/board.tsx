import { Link, useSearchParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Badge } from "~/components/ui/badge";
import type { getBoard } from "../get-board.server";
import type { ProceedingSummary } from "../views.server";
import { DueDay } from "./marks";

/** On a phone the columns stack. On a wide screen they scroll sideways, within the board. */
export function Board({ templateId, columns }: ResultOf<typeof getBoard>) {
  const { t } = useTranslation("proceedings");
  const filters = Object.fromEntries(useSearchParams()[0]);
  const listOf = (step: string | null): string =>
    `/admin/proceedings?${new URLSearchParams({ ...filters, status: "open", templateId: templateId ?? "", step: step ?? "" }).toString()}`;

  return (
    <div className="grid grid-cols-1 items-start gap-3 pb-2 md:auto-cols-[minmax(13rem,1fr)] md:grid-flow-col md:grid-cols-none md:overflow-x-auto">
      {columns.map(({ stepName, total, cards }) => (
        <section key={stepName ?? ""} className="grid grid-cols-1 gap-2 rounded-xl bg-muted p-2">
          <h2 className="flex min-h-9 items-center justify-between gap-2 pl-2 font-semibold">
            <Link to={listOf(stepName)} className="min-w-0 leading-tight hover:underline">
              {stepName ?? t("allStepsClosed")}
            </Link>
            <Badge>{total}</Badge>
          </h2>
          {cards.map((card) => (
            <BoardCard key={card.id} card={card} />
          ))}
          {total > cards.length && (
            <Link to={listOf(stepName)} className="p-2 text-center link">
              {t("board.seeAll", { total })}
            </Link>
          )}
        </section>
      ))}
    </div>
  );
}

function BoardCard({ card: { id, number, contact, responsible, currentStep } }: { card: ProceedingSummary }) {
  return (
    <article className="relative grid grid-cols-1 gap-1.5 rounded-lg border bg-card p-3 hover:border-primary">
      <Link to={`/admin/proceedings/${id}/steps`} className="link-cover font-medium">
        {contact.name}
      </Link>
      <p className="truncate text-xs text-muted-foreground">
        {[`#${number}`, responsible?.name].filter(Boolean).join(" · ")}
      </p>
      {currentStep && <DueDay {...currentStep} />}
    </article>
  );
}
