import { useSearchParams } from "@remix-run/react";
import { Check, Tags, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog, DialogButton, FormDialog } from "~/components/form/dialog";
import { useField } from "~/components/form/field";
import { Form, SubmitButton } from "~/components/form/form";
import { Input } from "~/components/ui/input";
import { useSearchLink } from "~/components/use-search-link";
import type { Label } from "../labels.server";

export function LabelsButton() {
  const { t } = useTranslation("workspace");
  return (
    <DialogButton dialog="labels">
      <Tags />
      {t("labels.title")}
    </DialogButton>
  );
}

const row = "grid grid-cols-[minmax(0,1fr)_auto_auto] items-start gap-1 [&>[role=alert]]:hidden";

interface Props<Kind> {
  labels: Kind[];
  /** A further field of a label, or of the new one. */
  besideTitle?: (label?: Kind) => ReactNode;
  /** For another short list of names on the same page: its dialog, which its forms send as `kind`, and its words. */
  other?: { kind: string; title: string; newOne: string; help: string };
}

/** Its page needs `labelIntents`, and the `workspace` texts. */
export function LabelsDialog<Kind extends Label>({ labels, besideTitle, other }: Props<Kind>) {
  const { t } = useTranslation(["workspace", "common"]);
  const own = { kind: "labels", title: t("labels.manage"), newOne: t("labels.new"), help: t("labels.help") };
  const { kind, ...words } = other ?? own;
  const back = (
    <>
      <input type="hidden" name="back" value={useSearchLink()({ dialog: kind })} />
      <input type="hidden" name="kind" value={kind} />
    </>
  );
  const dialog = useSearchParams()[0].get("dialog");
  const doomed = labels.find(({ id }) => dialog === `removeLabel.${id}`);

  if (doomed) {
    const { id, title } = doomed;
    return (
      <FormDialog
        name={`removeLabel.${id}`}
        intent="removeLabel"
        about={{ id }}
        title={t("labels.delete", { title })}
        description={words.help}
        submit={t("common:delete")}
        isDestructive
      >
        {back}
      </FormDialog>
    );
  }
  return (
    <Dialog name={kind} title={words.title}>
      <Form key={labels.length} intent="addLabel" className={row}>
        {back}
        <TitleField label={words.newOne} beside={besideTitle?.()} />
        <SubmitButton>{t("labels.add")}</SubmitButton>
      </Form>
      <div className="grid grid-cols-1 gap-1.5 empty:hidden">
        {labels.map(({ id, title }, index) => (
          <Form key={id} intent="renameLabel" about={{ id }} className={row}>
            {back}
            <TitleField
              label={t(other ? "labels.nameOfOther" : "labels.nameOf", { title })}
              initial={title}
              beside={besideTitle?.(labels[index])}
            />
            <SubmitButton variant="ghost" size="icon" aria-label={t("labels.rename", { title })}>
              <Check />
            </SubmitButton>
            <DialogButton
              dialog={`removeLabel.${id}`}
              variant="ghost"
              size="icon"
              aria-label={t("labels.delete", { title })}
            >
              <X />
            </DialogButton>
          </Form>
        ))}
      </div>
    </Dialog>
  );
}

function TitleField({ label, initial, beside }: { label: string; initial?: string; beside: ReactNode }) {
  const { typed, control, note } = useField({ name: "title" });
  return (
    <div className="grid grid-cols-1 gap-1">
      <div className="grid auto-cols-fr gap-1 sm:grid-flow-col">
        <Input
          aria-label={label}
          placeholder={initial ?? label}
          autoComplete="off"
          defaultValue={typed?.[0] ?? initial}
          {...control}
        />
        {beside}
      </div>
      {note}
    </div>
  );
}
