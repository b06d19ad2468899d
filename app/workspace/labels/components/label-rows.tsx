import { X } from "lucide-react";
import { useState, type ComponentProps, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DialogButton } from "~/components/form/dialog";
import { useField } from "~/components/form/field";
import { Form, SubmitButton } from "~/components/form/form";
import { Input } from "~/components/ui/input";
import type { Label } from "../labels.server";

const row = "grid grid-cols-[minmax(0,1fr)_auto_auto] items-start gap-1 [&>[role=alert]]:hidden";

interface RowProps {
  /** Of the title's field. */
  name: string;
  /** Further fields. */
  children: ReactNode;
}

/** It is drawn afresh when a label is added, and takes the focus back for the next one. */
export function NewLabelRow({ count, name, children }: RowProps & { count: number }) {
  const { t } = useTranslation("workspace");
  const [countAtFirst] = useState(count);
  return (
    <Form key={count} intent="addLabel" className={row}>
      <TitleField name={name} autoFocus={count > countAtFirst}>
        {children}
      </TitleField>
      <SubmitButton>{t("labels.add")}</SubmitButton>
    </Form>
  );
}

/** Each row is saved apart, so its button stands out until that is done. */
export function LabelRow({ label, name, children }: RowProps & { label: Label }) {
  const { t } = useTranslation(["workspace", "common"]);
  const { id, title } = label;
  const saved = JSON.stringify(label);
  const [changedFrom, setChangedFrom] = useState<string>();
  return (
    <Form intent="renameLabel" about={{ id }} className={row}>
      <div onChange={() => setChangedFrom(saved)}>
        <TitleField name={name} initial={title}>
          {children}
        </TitleField>
      </div>
      <SubmitButton
        variant={changedFrom === saved ? "default" : "ghost"}
        aria-label={t("labels.rename", { title })}
      >
        {t("common:save")}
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
  );
}

type TitleProps = RowProps & Pick<ComponentProps<"input">, "autoFocus"> & { initial?: string };

function TitleField({ name, initial, autoFocus, children }: TitleProps) {
  const { typed, control, note } = useField({ name: "title" });
  return (
    <div className="grid grid-cols-1 gap-1">
      <div className="grid auto-cols-fr gap-1 sm:grid-flow-col">
        <Input
          aria-label={name}
          placeholder={initial ?? name}
          autoComplete="off"
          autoFocus={autoFocus}
          defaultValue={typed?.[0] ?? initial}
          {...control}
        />
        {children}
      </div>
      {note}
    </div>
  );
}
