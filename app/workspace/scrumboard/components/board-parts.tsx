import { SquareKanban } from "lucide-react";
import { useTranslation } from "react-i18next";
import { TextareaField, TextField } from "~/components/form/fields";
import { IconField } from "~/components/form/icon-field";
import { NamedIcon } from "~/components/named-icon";
import { Avatar } from "~/components/ui/avatar";
import type { BoardView } from "../views.server";

export function BoardIcon({ name }: { name: string | null }) {
  return (
    <span className="grid size-11 shrink-0 place-items-center rounded-lg bg-primary-soft text-primary">
      <NamedIcon name={name} className="size-6" fallback={<SquareKanban className="size-6" />} />
    </span>
  );
}

export function Members({ members }: Pick<BoardView, "members">) {
  const names = members.map(({ name }) => name).join(", ");
  return (
    <span role="img" aria-label={names} title={names} className="flex flex-wrap gap-1">
      {members.map(({ id, name, avatar }) => (
        <Avatar key={id} name={name} src={avatar} size="sm" />
      ))}
    </span>
  );
}

export function BoardFields({ board }: { board?: BoardView }) {
  const { t } = useTranslation("scrumboard");
  return (
    <>
      <TextField name="title" label={t("title")} initial={board?.title} />
      <TextareaField name="description" rows={2} label={t("description")} initial={board?.description} />
      <IconField name="icon" label={t("icon")} initial={board?.icon} drawOther={<SquareKanban />} />
    </>
  );
}
