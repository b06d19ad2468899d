import { Link, useFetcher, useLocation, useSearchParams } from "@remix-run/react";
import { ChevronsDown, ChevronsUp, ListChecks, UserRound } from "lucide-react";
import { useState, type ComponentPropsWithoutRef } from "react";
import { useTranslation } from "react-i18next";
import { MoveButtons } from "~/components/form/move-buttons";
import { TickButton } from "~/components/form/tick-button";
import { useFailureText } from "~/components/form/use-failure-text";
import { rowElementId } from "~/components/list/list-and-detail";
import { CalendarDay } from "~/components/time";
import { Badge } from "~/components/ui/badge";
import { cn } from "~/components/ui/cn";
import { Toast } from "~/components/ui/toast";
import type { FormOutcome } from "~/http/form-outcome";
import { LabelBadges } from "../../labels/components/label-parts";
import type { Label } from "../../labels/labels.server";
import { splitAtMatches } from "../highlight";
import type { ShownTodo } from "../list-todos.server";

interface Props {
  todos: ShownTodo[];
  tags: Label[];
  openedId?: string;
  /** Where these stand in the reader's whole list. Without it they cannot be moved. */
  placed?: { first: number; count: number };
}

export function TodoList({ todos, tags, openedId, placed }: Props) {
  const { t } = useTranslation("todos");
  const fetcher = useFetcher<FormOutcome>();
  const problem = useFailureText(fetcher.data?.failure);
  const [draggedId, setDraggedId] = useState<string>();
  const [overId, setOverId] = useState<string>();

  const dragging = (id: string, index: number): ComponentPropsWithoutRef<"li"> => ({
    draggable: true,
    onDragStart: () => setDraggedId(id),
    onDragEnd: () => [setDraggedId, setOverId].forEach((set) => set(undefined)),
    onDragOver(event) {
      if (!draggedId) return;
      event.preventDefault();
      setOverId(id);
    },
    onDrop(event) {
      event.preventDefault();
      if (draggedId)
        fetcher.submit(
          { intent: "moveTodo", id: draggedId, position: index + 1, staysOnPage: true },
          { method: "post" },
        );
    },
  });

  return (
    <>
      {problem && <Toast isError>{problem}</Toast>}
      <ul className="divide-y">
        {todos.map((todo, index) => (
          <li
            key={todo.id}
            id={rowElementId(todo.id)}
            {...(placed && dragging(todo.id, placed.first + index))}
            className={cn(
              "group relative flex items-center gap-1 py-1 pr-1 pl-2.5",
              [openedId, overId].includes(todo.id)
                ? "bg-primary-soft"
                : todo.type === "section"
                  ? "bg-muted/60"
                  : "hover:bg-muted/50",
            )}
          >
            <Row todo={todo} tags={tags} />
            {placed && (
              <div className="relative flex shrink-0 group-focus-within:opacity-100 group-hover:opacity-100 pointer-fine:opacity-0">
                <MoveButtons
                  intent="moveTodo"
                  about={{ id: todo.id }}
                  name={todo.title || t("untitled")}
                  index={placed.first + index}
                  count={placed.count}
                />
              </div>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

function Row({ todo, tags }: { todo: ShownTodo; tags: Label[] }) {
  const { t } = useTranslation("todos");
  const { search } = useLocation();
  const query = useSearchParams()[0].get("q")?.trim() ?? "";
  const { id, type, completed } = todo;
  const title = todo.title || t("untitled");
  return (
    <>
      {type === "task" && (
        <div className="shrink-0">
          <TickButton intent="tickTodo" about={{ id }} completed={completed} label={title} />
        </div>
      )}
      <div className="flex min-w-0 grow flex-wrap items-center gap-x-3 gap-y-1 py-1">
        <Link
          to={`/apps/tasks/${id}${search}`}
          preventScrollReset
          draggable={false}
          className={cn(
            "min-h-6 min-w-0 grow py-0.5",
            type === "section" && "pl-1.5 font-semibold",
            completed && "text-muted-foreground line-through",
          )}
        >
          {splitAtMatches(title, query).map((piece, place) =>
            place % 2 ? (
              <mark key={place} className="rounded-sm bg-warning-soft text-foreground">
                {piece}
              </mark>
            ) : (
              piece
            ),
          )}
        </Link>
        {type === "task" && <Marks todo={todo} tags={tags} />}
      </div>
    </>
  );
}

function Marks({
  todo: { priority, subTasks, dueOn, isLate, giver, assignee, tags: tagIds },
  tags,
}: {
  todo: ShownTodo;
  tags: Label[];
}) {
  const { t } = useTranslation("todos");
  return (
    <div className="flex flex-wrap items-center gap-1 empty:hidden">
      {priority === 2 && (
        <ChevronsUp role="img" aria-label={t("highPriority")} className="text-destructive" />
      )}
      {priority === 0 && (
        <ChevronsDown role="img" aria-label={t("lowPriority")} className="text-muted-foreground" />
      )}
      {subTasks.length > 0 && (
        <Badge>
          <ListChecks role="img" aria-label={t("subTasks")} />
          {`${subTasks.filter(({ completed }) => completed).length}/${subTasks.length}`}
        </Badge>
      )}
      <LabelBadges labels={tags} ids={tagIds} />
      {assignee && (
        <Badge tone="accent">
          <UserRound />
          {giver ? t("from", { name: giver }) : assignee}
        </Badge>
      )}
      {dueOn && (
        <Badge tone={isLate ? "danger" : "neutral"}>
          <CalendarDay day={dueOn} />
        </Badge>
      )}
    </div>
  );
}
