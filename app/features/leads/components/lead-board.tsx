import { Link, useLocation, useNavigate, useNavigation, useSubmit } from "@remix-run/react";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { useCount } from "~/components/amount";
import { Badge } from "~/components/ui/badge";
import { cn } from "~/components/ui/cn";
import { useSearchLink } from "~/components/use-search-link";
import type { Stage } from "~/features/contacts/pipeline.server";
import { toViewQuery } from "~/features/views/view-query";
import type { getLeadBoard } from "../get-board.server";
import { LeadCard, lossDialog } from "./lead-card";

type Columns = ResultOf<typeof getLeadBoard>;

/** On a phone the columns stack. On a wide screen they scroll sideways, within the board. */
export function LeadBoard({ columns }: { columns: Columns }) {
  const { t } = useTranslation(["leads", "contacts"]);
  const inFigures = useCount();
  const { search } = useLocation();
  const [dragged, setDragged] = useState<{ contactId: string; from: Stage | null } | null>(null);
  const [over, setOver] = useState<Stage | null>(null);
  const move = useMove();
  const board = useFocusAfterMove();
  const stages = columns.flatMap(({ stage }) => stage ?? []);

  function listOf(stage: Stage | null): string {
    const filters = new URLSearchParams(toViewQuery(search));
    filters.set("stageId", stage?.id ?? "none");
    return `/admin/leads?${filters.toString()}`;
  }

  function endDrag(): void {
    setDragged(null);
    setOver(null);
  }

  return (
    <div
      ref={board}
      onDragEnd={endDrag}
      className="grid grid-cols-1 gap-3 pb-2 md:auto-cols-[minmax(13rem,1fr)] md:grid-flow-col md:grid-cols-none md:overflow-x-auto"
    >
      {columns.map(({ stage, total, totalIsCapped, cards }) => {
        const figure = inFigures(total) + (totalIsCapped ? "+" : "");
        const name = stage?.name ?? t("contacts:pipeline.noStage");
        const takesDrop = stage && dragged && dragged.from?.id !== stage.id;
        return (
          <section
            key={stage?.id ?? "none"}
            aria-label={name}
            onDragOver={(event) => {
              if (takesDrop) event.preventDefault();
              setOver(stage);
            }}
            onDrop={(event) => {
              event.preventDefault();
              if (takesDrop) move(dragged.contactId, stage);
              endDrag();
            }}
            className={cn(
              "grid grid-cols-1 content-start gap-2 rounded-xl bg-muted p-2 md:min-h-48",
              takesDrop && over?.id === stage.id && "ring-2 ring-primary ring-inset",
            )}
          >
            <h2>
              <Link
                to={listOf(stage)}
                className="flex min-h-9 items-center justify-between gap-2 pl-2 leading-tight font-semibold hover:underline"
              >
                {name}
                <Badge>{figure}</Badge>
              </Link>
            </h2>
            {cards.map((card) => (
              <LeadCard
                key={card.id}
                card={card}
                otherStages={stages.filter(({ id }) => id !== stage?.id)}
                onDragStart={() => setDragged({ contactId: card.id, from: stage })}
              />
            ))}
            {total > cards.length && (
              <Link to={listOf(stage)} className="p-2 text-center link">
                {t("board.seeAll", { total: figure })}
              </Link>
            )}
          </section>
        );
      })}
    </div>
  );
}

/** A drop does what the card's menu does, under the name of the card's form, which shows any refusal. */
function useMove(): (contactId: string, stage: Stage) => void {
  const submit = useSubmit();
  const navigate = useNavigate();
  const linkTo = useSearchLink();
  const inPlace = { replace: true, preventScrollReset: true };

  return (contactId, { id: stageId, kind }) => {
    if (kind === "lost") navigate(linkTo({ dialog: lossDialog(contactId, stageId) }), inPlace);
    else
      submit(
        { form: `move:${contactId}`, intent: "move", contactId, stageId },
        { method: "post", ...inPlace },
      );
  };
}

/** A card that changes column is a new element, and the keyboard would otherwise lose its place. */
function useFocusAfterMove() {
  const board = useRef<HTMLDivElement>(null);
  const movedId = useRef<string>();
  const { formData } = useNavigation();

  useEffect(() => {
    const sentId = formData?.get("contactId");
    if (typeof sentId === "string") movedId.current = sentId;
    if (formData || !movedId.current) return;
    board.current?.querySelector<HTMLElement>(`[data-lead="${movedId.current}"] [popovertarget]`)?.focus();
    movedId.current = undefined;
  }, [formData]);
  return board;
}
