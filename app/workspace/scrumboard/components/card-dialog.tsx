import { useSearchParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { DayField } from "~/components/form/day-field";
import { Dialog, DialogButton, FormDialog } from "~/components/form/dialog";
import { SelectField, TextareaField, TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { LabelsField } from "../../labels/components/label-parts";
import type { ShownBoard } from "../boards.server";

export function CardDialog({ board: { lists, labels } }: { board: ShownBoard }) {
  const { t } = useTranslation(["scrumboard", "common"]);
  const id = useSearchParams()[0].get("dialog")?.split(".")[1];
  const list = lists.find(({ cards }) => cards.some((card) => card.id === id));
  const card = list?.cards.find((each) => each.id === id);
  if (!id || !list || !card) return null;

  return (
    <>
      <Dialog name={`card.${id}`} title={t("cardIn", { name: list.title })}>
        <Form intent="saveCard" about={{ id }}>
          <TextField name="title" label={t("title")} initial={card.title} />
          <TextareaField name="description" rows={4} label={t("description")} initial={card.description} />
          <DayField name="dueOn" label={t("dueOn")} initial={card.dueOn} />
          <LabelsField name="labels" labels={labels} initial={card.labels.map((label) => label.id)} />
          {/* Both start empty, so that saving does not undo a move that a colleague made meanwhile. */}
          <div className="grid grid-cols-[minmax(0,1fr)_5rem] items-start gap-2">
            <SelectField
              name="listId"
              label={t("moveTo")}
              blank={t("sameList")}
              options={lists.map(({ id, title }) => ({ id, name: title }))}
            />
            <TextField name="place" label={t("place")} inputMode="numeric" />
          </div>
          <div className="flex justify-between gap-2">
            <DialogButton dialog={`deleteCard.${id}`}>{t("common:delete")}</DialogButton>
            <SubmitButton>{t("common:save")}</SubmitButton>
          </div>
        </Form>
      </Dialog>
      <FormDialog
        name={`deleteCard.${id}`}
        intent="deleteCard"
        about={{ id }}
        title={t("deleteNamed", { name: card.title })}
        description={t("common:cannotBeUndone")}
        submit={t("common:delete")}
        isDestructive
      />
    </>
  );
}
