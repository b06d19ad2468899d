import { Link, useSearchParams } from "@remix-run/react";
import { AlignLeft, Plus } from "lucide-react";
import { useState, type DragEvent, type KeyboardEvent } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "~/components/form/form";
import { useFailureText } from "~/components/form/use-failure-text";
import { CalendarDay } from "~/components/time";
import { Badge } from "~/components/ui/badge";
import { ButtonLink } from "~/components/ui/button";
import { cn } from "~/components/ui/cn";
import { Input } from "~/components/ui/input";
import { Toast } from "~/components/ui/toast";
import { useSearchLink } from "~/components/use-search-link";
import type { ShownBoard, ShownCard, ShownList } from "../boards.server";
import { ListMenu } from "./list-menu";
import { cardElementId, useMoves, type Move } from "./use-moves";

const arrows: Partial<Record<string, [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A longer list is drawn whole only when it is asked for. */
const cardsAtFirst = 100;

export function Columns({ board }: { board: ShownBoard }) {
  const { t } = useTranslation("scrumboard");
  const { lists, move, failure } = useMoves(board.lists);
  const problem = useFailureText(failure);
  const [draggedId, setDraggedId] = useState<string>();
  const [target, setTarget] = useState<Omit<Move, "id">>();
  const [wholeListId, setWholeListId] = useState(useSearchParams()[0].get("whole"));
  const isCut = ({ id, cards }: ShownList): boolean => cards.length > cardsAtFirst && id !== wholeListId;

  function aim(event: DragEvent<HTMLElement>, listId: string): Omit<Move, "id"> {
    const others = [...event.currentTarget.querySelectorAll("li > a")].filter(
      ({ id }) => id !== cardElementId(draggedId ?? ""),
    );
    const above = others
      .map((card) => card.getBoundingClientRect())
      .filter(({ top, height }) => top + height / 2 < event.clientY);
    return { listId, place: above.length + 1 };
  }

  function endDrag(): void {
    setDraggedId(undefined);
    setTarget(undefined);
  }

  function moveByKey(event: KeyboardEvent, id: string, column: number, row: number): void {
    const [across = 0, down = 0] = (event.shiftKey && arrows[event.key]) || [];
    const list = lists[column + across];
    if (!list || (across === 0 && down === 0) || row + down < 0) return;
    event.preventDefault();
    if (row + down >= cardsAtFirst) setWholeListId(list.id);
    move({ id, listId: list.id, place: row + down + 1 });
  }

  return (
    // During a drag every list reaches as far down as the longest, so that there is one to drop on.
    <div className={cn("relative flex gap-3 overflow-x-auto pb-3", !draggedId && "items-start")}>
      {problem && <Toast isError>{problem}</Toast>}
      {lists.map((list, column) => (
        <section
          key={list.id}
          aria-label={list.title}
          onDragOver={(event) => {
            if (!draggedId) return;
            event.preventDefault();
            setTarget(aim(event, list.id));
          }}
          onDrop={(event) => {
            event.preventDefault();
            const aimed = aim(event, list.id);
            if (aimed.place > cardsAtFirst) setWholeListId(list.id);
            if (draggedId) move({ id: draggedId, ...aimed });
            endDrag();
          }}
          className={cn(
            "grid w-66 shrink-0 grid-cols-1 content-start gap-2 rounded-xl border bg-muted/60 p-2",
            target?.listId === list.id && "border-primary",
          )}
        >
          <div className="flex items-center gap-2 pl-2">
            <h2 className="min-w-0 font-semibold">{list.title}</h2>
            <span className="grow text-muted-foreground tabular-nums">{list.cards.length}</span>
            <ListMenu list={list} column={column} count={lists.length} />
          </div>
          <ol className="grid grid-cols-1 gap-2 empty:hidden">
            {(isCut(list) ? list.cards.slice(0, cardsAtFirst) : list.cards).map((card, row) => (
              <li
                key={card.id}
                onDragStart={() => setDraggedId(card.id)}
                onDragEnd={endDrag}
                onKeyDown={(event) => moveByKey(event, card.id, column, row)}
                className={cn(
                  card.id === draggedId && "opacity-40",
                  target?.listId === list.id &&
                    list.cards.filter(({ id }) => id !== draggedId)[target.place - 1] === card &&
                    "shadow-[0_-5px_0_-2px_var(--color-primary)]",
                )}
              >
                <CardFace card={card} today={board.today} />
              </li>
            ))}
          </ol>
          {isCut(list) && <ShowAll list={list} onShow={() => setWholeListId(list.id)} />}
          <Form
            intent="createCard"
            about={{ listId: list.id }}
            onDone={(form) => {
              form.reset();
              if (list.cards.length >= cardsAtFirst) setWholeListId(list.id);
            }}
            failsAsToast
            className="flex gap-1"
          >
            <Input
              name="title"
              aria-label={t("newCardIn", { name: list.title })}
              placeholder={t("newCard")}
              autoComplete="off"
              maxLength={300}
            />
            <SubmitButton variant="ghost" size="icon" aria-label={t("addCardTo", { name: list.title })}>
              <Plus />
            </SubmitButton>
          </Form>
        </section>
      ))}
    </div>
  );
}

/** Leads on to the first card that was left out. */
function ShowAll({ list, onShow }: { list: ShownList; onShow: () => void }) {
  const { t } = useTranslation("scrumboard");
  const nextCard = cardElementId(list.cards[cardsAtFirst]?.id ?? "");
  return (
    <ButtonLink
      to={`${useSearchLink()({ whole: list.id })}#${nextCard}`}
      variant="ghost"
      size="sm"
      onClick={(event) => {
        event.preventDefault();
        flushSync(onShow);
        document.getElementById(nextCard)?.focus();
      }}
    >
      {t("showAll", { total: list.cards.length })}
    </ButtonLink>
  );
}

function CardFace({
  card: { id, title, description, labels, dueOn },
  today,
}: {
  card: ShownCard;
  today: string;
}) {
  const { t } = useTranslation("scrumboard");
  return (
    <Link
      id={cardElementId(id)}
      to={useSearchLink()({ dialog: `card.${id}` })}
      replace
      preventScrollReset
      className="grid grid-cols-1 gap-2 rounded-lg border bg-card p-3 shadow-xs hover:border-input"
    >
      <span>{title}</span>
      <span className="flex flex-wrap items-center gap-1 empty:hidden">
        {labels.map((label) => (
          <Badge key={label.id} tone="accent">
            <span className="wrap-anywhere">{label.title}</span>
          </Badge>
        ))}
        {dueOn && (
          <Badge tone={dueOn < today ? "danger" : "neutral"}>
            <CalendarDay day={dueOn} />
          </Badge>
        )}
        {description && (
          <AlignLeft role="img" aria-label={t("hasDescription")} className="text-muted-foreground" />
        )}
      </span>
    </Link>
  );
}
