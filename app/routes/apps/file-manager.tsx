import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import { ChevronRight, FolderOpen, FolderPlus, SearchX, Trash2, Upload } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { TextField } from "~/components/form/fields";
import { FileField } from "~/components/form/file-field";
import { Filters, SearchFilter } from "~/components/list/filters";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { Tab, Tabs } from "~/components/ui/tabs";
import { intent, submitForm } from "~/http/form.server";
import { loadPage, whenShown } from "~/http/page.server";
import { inMegabytes, limits } from "~/platform/limits";
import type { Handle } from "~/shell/root-data";
import { browse, listDestinations } from "~/workspace/file-manager/browse.server";
import {
  createFolder,
  describeItem,
  moveItem,
  uploadFiles,
} from "~/workspace/file-manager/change-items.server";
import { ItemDialogs } from "~/workspace/file-manager/components/item-dialogs";
import { folderPath, ItemTable } from "~/workspace/file-manager/components/item-table";
import { readStart } from "~/workspace/file-manager/read-file.server";
import { emptyTrash, purgeItem, restoreItem, trashItem } from "~/workspace/file-manager/trash.server";

export const handle: Handle = { title: "fileManager", i18n: ["fileManager"] };

export const loader = loadPage("staff", {
  folder: browse,
  destinations: whenShown("dialog", "move", listDestinations),
  start: whenShown("dialog", "item", readStart),
});

export const action = submitForm("staff", {
  createFolder: intent(createFolder),
  uploadFiles: intent(uploadFiles),
  describeItem: intent(describeItem),
  moveItem: intent(moveItem, { notice: "fileManager.moved" }),
  trashItem: intent(trashItem, { notice: "fileManager.trashed" }),
  restoreItem: intent(restoreItem, { notice: "fileManager.restored" }),
  purgeItem: intent(purgeItem),
  emptyTrash: intent(emptyTrash),
});

export default function FileManager() {
  const { t } = useTranslation(["fileManager", "common"]);
  const {
    folder: { items, path },
    destinations,
    start,
  } = useLoaderData<typeof loader>();
  const [parameters] = useSearchParams();
  const view = parameters.has("trash") ? "trash" : parameters.get("q") ? "search" : "folder";
  const chosen = items.find(({ id }) => parameters.get("dialog")?.endsWith(`.${id}`));
  const emptyIcons = { trash: Trash2, search: SearchX, folder: FolderOpen };

  return (
    <>
      <PageHeader title={t("common:titles.fileManager")} lead={view === "trash" ? t("trashHelp") : t("lead")}>
        {view === "folder" && (
          <>
            <DialogButton dialog="folder">
              <FolderPlus />
              {t("newFolder")}
            </DialogButton>
            <DialogButton dialog="upload" variant="default">
              <Upload />
              {t("upload")}
            </DialogButton>
          </>
        )}
        {view === "trash" && items.length > 0 && (
          <DialogButton dialog="empty">{t("emptyTrash")}</DialogButton>
        )}
      </PageHeader>
      <Tabs label={t("common:titles.fileManager")}>
        <Tab to="." isCurrent={view !== "trash"}>
          {t("top")}
        </Tab>
        <Tab to="?trash=true" isCurrent={view === "trash"}>
          {t("trash")}
        </Tab>
      </Tabs>
      {view !== "trash" && (
        <Filters keeps={["folderId"]}>
          <SearchFilter label={t("search")} />
        </Filters>
      )}
      {path.length > 0 && <Breadcrumb path={[{ id: null, name: t("top") }, ...path]} />}
      <Card>
        {items.length > 0 ? (
          <ItemTable items={items} isTrash={view === "trash"} />
        ) : (
          <EmptyState
            icon={emptyIcons[view]}
            title={t(`empty.${view}`)}
            help={view === "folder" ? t("emptyHelp") : undefined}
          />
        )}
      </Card>
      <FormDialog name="folder" intent="createFolder" title={t("newFolder")}>
        <TextField name="name" label={t("name")} />
      </FormDialog>
      <FormDialog name="upload" intent="uploadFiles" title={t("upload")} submit={t("send")} hasFiles>
        <FileField
          name="file"
          label={t("chosen")}
          hint={t("uploadHelp", { count: limits.filesPerRequest, limit: inMegabytes(limits.fileBytes) })}
          accept=""
          multiple
          keepsOriginals
        />
      </FormDialog>
      <FormDialog
        name="empty"
        intent="emptyTrash"
        title={t("emptyTrash")}
        description={t("common:cannotBeUndone")}
        submit={t("common:delete")}
        isDestructive
      />
      {chosen && <ItemDialogs item={chosen} destinations={destinations} start={start} />}
    </>
  );
}

function Breadcrumb({ path }: { path: { id: string | null; name: string }[] }) {
  const { t } = useTranslation("fileManager");
  return (
    <nav aria-label={t("path")} className="flex flex-wrap items-center gap-1">
      {path.map(({ id, name }, place) => (
        <span key={id} className="flex min-w-0 items-center gap-1">
          {place > 0 && <ChevronRight className="text-muted-foreground" />}
          {place === path.length - 1 ? (
            <span aria-current="page" className="min-w-0 font-medium">
              {name}
            </span>
          ) : (
            <Link to={folderPath(id)} className="min-w-0 py-1 link">
              {name}
            </Link>
          )}
        </span>
      ))}
    </nav>
  );
}
