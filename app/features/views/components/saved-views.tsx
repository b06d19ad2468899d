import { Link, useLocation } from "@remix-run/react";
import { BookmarkPlus, UsersRound } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { CheckboxField, TextField } from "~/components/form/fields";
import { RemoveButton } from "~/components/form/remove-button";
import type { ListName, viewsOf } from "../saved-views.server";
import { toViewQuery } from "../view-query";

const chip =
  "inline-flex min-h-8 max-w-full items-center gap-1.5 rounded-full border bg-card px-3 text-[0.8125rem] font-medium hover:bg-muted aria-[current]:border-transparent aria-[current]:bg-primary-soft aria-[current]:text-primary pointer-coarse:min-h-10";

export function SavedViews({ list, views }: { list: ListName; views: ResultOf<ReturnType<typeof viewsOf>> }) {
  const { t } = useTranslation(["contacts", "common"]);
  const { pathname, search } = useLocation();
  const query = toViewQuery(search);
  const removable = views.find((view) => view.query === query && view.canDelete);
  if (views.length === 0 && !query) return null;

  return (
    <nav aria-label={t("views.title")} className="flex min-h-9 flex-wrap items-center gap-1.5">
      <Link to={pathname} aria-current={!query || undefined} className={chip}>
        {t("views.all")}
      </Link>
      {views.map((view) => (
        <Link
          key={view.id}
          to={`${pathname}?${view.query}`}
          aria-current={view.query === query || undefined}
          title={view.sharedBy ? t("views.sharedBy", { name: view.sharedBy }) : undefined}
          className={chip}
        >
          {view.sharedBy && <UsersRound className="size-3.5" />}
          <span className="truncate">{view.name}</span>
        </Link>
      ))}
      {removable && (
        <RemoveButton
          intent="deleteView"
          about={{ viewId: removable.id }}
          title={t("views.delete", { name: removable.name })}
          description={t("views.deleteHelp")}
          submit={t("common:delete")}
        />
      )}
      {query && (
        <DialogButton dialog="saveView" variant="ghost" size="sm">
          <BookmarkPlus />
          {t("views.save")}
        </DialogButton>
      )}
      <FormDialog
        name="saveView"
        intent="saveView"
        about={{ list, query }}
        title={t("views.save")}
        description={t("views.saveHelp")}
      >
        <TextField name="name" label={t("list.name")} initial={removable?.name} maxLength={60} required />
        <CheckboxField
          name="isShared"
          label={t("views.share")}
          hint={t("views.shareHint")}
          initial={Boolean(removable?.sharedBy)}
        />
      </FormDialog>
    </nav>
  );
}
