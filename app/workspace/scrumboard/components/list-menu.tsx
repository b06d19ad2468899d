import { ArrowLeft, ArrowRight, Pencil, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { FormDialog, MenuDialogLink } from "~/components/form/dialog";
import { TextField } from "~/components/form/fields";
import { Form } from "~/components/form/form";
import { Menu, menuItem } from "~/components/ui/menu";
import type { ShownList } from "../boards.server";

export function ListMenu({
  list: { id, title: name, cards },
  column,
  count,
}: {
  list: ShownList;
  column: number;
  count: number;
}) {
  const { t } = useTranslation(["scrumboard", "common"]);
  return (
    <>
      <Form intent="moveList" about={{ id }} failsAsToast className="flex">
        <Menu label={t("common:actionsFor", { name })}>
          <MenuDialogLink dialog={`renameList.${id}`}>
            <Pencil />
            {t("rename")}
          </MenuDialogLink>
          {column > 0 && (
            <button name="place" value={column} className={menuItem}>
              <ArrowLeft />
              {t("moveLeft")}
            </button>
          )}
          {column < count - 1 && (
            <button name="place" value={column + 2} className={menuItem}>
              <ArrowRight />
              {t("moveRight")}
            </button>
          )}
          <MenuDialogLink dialog={`deleteList.${id}`}>
            <Trash2 />
            {t("common:delete")}
          </MenuDialogLink>
        </Menu>
      </Form>
      <FormDialog name={`renameList.${id}`} intent="renameList" about={{ id }} title={t("rename")}>
        <TextField name="title" label={t("title")} initial={name} />
      </FormDialog>
      <FormDialog
        name={`deleteList.${id}`}
        intent="deleteList"
        about={{ id }}
        title={t("deleteNamed", { name })}
        description={cards.length > 0 ? t("deleteListHelp", { count: cards.length }) : undefined}
        submit={t("common:delete")}
        isDestructive
      />
    </>
  );
}
