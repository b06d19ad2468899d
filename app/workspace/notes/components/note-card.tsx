import { AlarmClock, Archive, ArchiveRestore, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Actions, MenuAction } from "~/components/form/actions";
import { FormDialog, MenuDialogLink } from "~/components/form/dialog";
import { EditButton } from "~/components/form/edit-button";
import { TickButton } from "~/components/form/tick-button";
import { Instant } from "~/components/time";
import { Badge } from "~/components/ui/badge";
import { Menu } from "~/components/ui/menu";
import { LabelBadges } from "../../labels/components/label-parts";
import type { Label } from "../../labels/labels.server";
import type { NoteView } from "../records.server";

export function NoteCard({ note, labels }: { note: NoteView; labels: Label[] }) {
  const { t } = useTranslation(["notes", "common"]);
  const { id, title, content, tasks, image, reminder, archived } = note;
  const name = title || content.slice(0, 40) || t("untitled");
  return (
    <article aria-label={name} className="mb-4 break-inside-avoid overflow-hidden rounded-xl border bg-card">
      {image && <img src={image} alt="" loading="lazy" className="aspect-video w-full object-cover" />}
      <div className="grid grid-cols-1 gap-2 px-4 pt-3 empty:hidden">
        {title && <h2 className="font-semibold">{title}</h2>}
        {content && <p className="line-clamp-12 whitespace-pre-wrap">{content}</p>}
        {tasks && (
          <div className="-mx-1.5">
            {tasks.map((task) => (
              <TickButton
                key={task.id}
                intent="tickTask"
                about={{ id, taskId: task.id }}
                completed={task.completed}
                label={task.content || t("untitled")}
              >
                {task.content}
              </TickButton>
            ))}
          </div>
        )}
        {reminder && (
          <Badge tone="accent">
            <AlarmClock role="img" aria-label={t("reminder")} />
            <Instant at={reminder} />
          </Badge>
        )}
      </div>
      <div className="flex items-center gap-1 py-1.5 pr-1.5 pl-4">
        <div className="flex min-w-0 grow flex-wrap gap-1">
          <LabelBadges labels={labels} ids={note.labels} />
        </div>
        <EditButton dialog={`note.${id}`} name={name} />
        <Actions about={{ id, toArchive: String(!archived) }}>
          <Menu label={t("common:actionsFor", { name })}>
            <MenuAction intent="archiveNote">
              {archived ? <ArchiveRestore /> : <Archive />}
              {t(archived ? "unarchive" : "archive")}
            </MenuAction>
            <MenuDialogLink dialog={`delete.${id}`}>
              <Trash2 />
              {t("common:delete")}
            </MenuDialogLink>
          </Menu>
        </Actions>
      </div>
      <FormDialog
        name={`delete.${id}`}
        intent="deleteNote"
        about={{ id }}
        title={t("deleteNamed", { name })}
        description={t("common:cannotBeUndone")}
        submit={t("common:delete")}
        isDestructive
      />
    </article>
  );
}
