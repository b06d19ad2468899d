import { useSearchParams } from "@remix-run/react";
import { Tags } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Dialog, DialogButton, FormDialog } from "~/components/form/dialog";
import { useSearchLink } from "~/components/use-search-link";
import type { Label } from "../labels.server";
import { LabelRow, NewLabelRow } from "./label-rows";

export function LabelsButton() {
  const { t } = useTranslation("workspace");
  return (
    <DialogButton dialog="labels">
      <Tags />
      {t("labels.title")}
    </DialogButton>
  );
}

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
  const [parameters] = useSearchParams();
  const linkTo = useSearchLink();
  const doomed = labels.find(({ id }) => parameters.get("dialog") === `removeLabel.${id}`);
  // A list that was filtered by a deleted label would come back empty.
  const staleFilters = [...parameters].flatMap(([name, value]) =>
    value === doomed?.id ? [[name, null] as const] : [],
  );
  const back = (
    <>
      <input
        type="hidden"
        name="back"
        value={linkTo({ ...Object.fromEntries(staleFilters), dialog: kind })}
      />
      <input type="hidden" name="kind" value={kind} />
    </>
  );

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
        dismissesTo={kind}
        isDestructive
      >
        {back}
      </FormDialog>
    );
  }
  return (
    <Dialog name={kind} title={words.title}>
      <NewLabelRow count={labels.length} name={words.newOne}>
        {back}
        {besideTitle?.()}
      </NewLabelRow>
      <div className="grid grid-cols-1 gap-4 empty:hidden sm:gap-1.5">
        {labels.map((label) => (
          <LabelRow
            key={label.id}
            label={label}
            name={t(other ? "labels.nameOfOther" : "labels.nameOf", { title: label.title })}
          >
            {back}
            {besideTitle?.(label)}
          </LabelRow>
        ))}
      </div>
    </Dialog>
  );
}
