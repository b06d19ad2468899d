import { Link, useSearchParams } from "@remix-run/react";
import {
  Download,
  File,
  FileImage,
  FileSpreadsheet,
  FileText,
  Folder,
  FolderInput,
  Pencil,
  Trash2,
  Undo2,
  type LucideIcon,
} from "lucide-react";
import { useTranslation } from "react-i18next";
import { Actions, MenuAction } from "~/components/form/actions";
import { MenuDialogLink } from "~/components/form/dialog";
import { Instant } from "~/components/time";
import { Menu, menuItem } from "~/components/ui/menu";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import { useSearchLink } from "~/components/use-search-link";
import type { ItemView } from "../views.server";

const looks: Record<ItemView["type"], [LucideIcon, string]> = {
  folder: [Folder, "fill-primary-soft text-primary"],
  PDF: [FileText, "text-destructive"],
  XLS: [FileSpreadsheet, "text-success"],
  JPG: [FileImage, "text-warning"],
  TXT: [FileText, "text-muted-foreground"],
  DOC: [File, "text-muted-foreground"],
};

export const folderPath = (folderId: string | null): string =>
  `/apps/file-manager${folderId ? `?folderId=${folderId}` : ""}`;

export function ItemTable({ items, isTrash }: { items: ItemView[]; isTrash: boolean }) {
  const { t } = useTranslation(["fileManager", "common"]);
  const foldersFirst = [...items].sort(
    (one, other) => Number(other.type === "folder") - Number(one.type === "folder"),
  );
  return (
    <Table
      head={
        <>
          <TableHead>{t("name")}</TableHead>
          <TableHead from="sm" className="w-32">
            {t("size")}
          </TableHead>
          <TableHead from="md" className="w-56">
            {t("modified")}
          </TableHead>
          <TableHead className="w-14">
            <span className="sr-only">{t("common:moreActions")}</span>
          </TableHead>
        </>
      }
    >
      {foldersFirst.map((item) => (
        <TableRow key={item.id}>
          <TableCell className="pr-0!">
            <Name item={item} isTrash={isTrash} />
          </TableCell>
          <TableCell from="sm" className="tabular-nums">
            {item.size}
          </TableCell>
          <TableCell from="md" className="text-muted-foreground">
            <Instant at={item.modifiedAt} />
          </TableCell>
          <TableCell className="relative px-1.5! py-0!">
            <Actions about={{ itemId: item.id }}>
              <Menu label={t("common:actionsFor", { name: item.name })}>
                {isTrash ? <TrashChoices {...item} /> : <Choices {...item} />}
              </Menu>
            </Actions>
          </TableCell>
        </TableRow>
      ))}
    </Table>
  );
}

function Name({
  item: { id, folderId, type, name, size, contents, description },
  isTrash,
}: {
  item: ItemView;
  isTrash: boolean;
}) {
  const { t } = useTranslation("fileManager");
  const isMatch = Boolean(useSearchParams()[0].get("q")) && !isTrash;
  const linkTo = useSearchLink();
  const [Icon, colour] = looks[type];
  const opening =
    type === "folder" && !isTrash
      ? { to: folderPath(id) }
      : { to: linkTo({ dialog: `item.${id}` }), replace: true, preventScrollReset: true };
  return (
    <div className="flex min-h-9 items-center gap-3">
      <Icon className={`size-6 ${colour}`} strokeWidth={1.5} />
      <div className="min-w-0">
        <Link {...opening} className="font-medium after:absolute after:inset-0">
          {name}
        </Link>
        <p className="truncate text-xs text-muted-foreground">
          <span className="mr-2 sm:hidden">{size}</span>
          {[contents, description].filter(Boolean).join(" · ")}
        </p>
        {isMatch && (
          <Link to={folderPath(folderId)} className="relative inline-block py-1 text-xs link">
            {t("showInFolder")}
          </Link>
        )}
      </div>
    </div>
  );
}

function Choices({ id, url }: ItemView) {
  const { t } = useTranslation("fileManager");
  return (
    <>
      {url && (
        <a href={`${url}?download=true`} className={menuItem}>
          <Download />
          {t("download")}
        </a>
      )}
      <MenuDialogLink dialog={`describe.${id}`}>
        <Pencil />
        {t("describe")}
      </MenuDialogLink>
      <MenuDialogLink dialog={`move.${id}`}>
        <FolderInput />
        {t("move")}
      </MenuDialogLink>
      <MenuAction intent="trashItem">
        <Trash2 />
        {t("toTrash")}
      </MenuAction>
    </>
  );
}

function TrashChoices({ id }: ItemView) {
  const { t } = useTranslation("fileManager");
  return (
    <>
      <MenuAction intent="restoreItem">
        <Undo2 />
        {t("restore")}
      </MenuAction>
      <MenuDialogLink dialog={`purge.${id}`}>
        <Trash2 />
        {t("purge")}
      </MenuDialogLink>
    </>
  );
}
