import { Download, ExternalLink } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Fact } from "~/components/facts";
import { Dialog, FormDialog } from "~/components/form/dialog";
import { SelectField, TextareaField, TextField } from "~/components/form/fields";
import { Instant } from "~/components/time";
import { buttonVariants } from "~/components/ui/button";
import type { Option } from "~/components/ui/input";
import type { ItemView } from "../views.server";

interface Props {
  item: ItemView;
  destinations: Option[] | null;
  start: { text: string; isCut: boolean } | null;
}

export function ItemDialogs({ item, destinations, start }: Props) {
  const { t } = useTranslation(["fileManager", "common"]);
  const { id: itemId, name, description, folderId } = item;
  return (
    <>
      <Dialog
        name={`item.${itemId}`}
        title={name}
        description={description ?? undefined}
        isWide={item.type === "PDF"}
      >
        <Preview item={item} start={start} />
        <Details {...item} />
      </Dialog>
      <FormDialog name={`describe.${itemId}`} intent="describeItem" about={{ itemId }} title={t("describe")}>
        <TextField name="name" label={t("name")} initial={name} />
        <TextareaField name="description" label={t("description")} initial={description} />
      </FormDialog>
      <FormDialog
        name={`move.${itemId}`}
        intent="moveItem"
        about={{ itemId }}
        title={t("moveNamed", { name })}
        submit={t("move")}
      >
        <SelectField
          name="toFolderId"
          label={t("destination")}
          blank={t("top")}
          options={destinations ?? []}
          initial={folderId}
        />
      </FormDialog>
      <FormDialog
        name={`purge.${itemId}`}
        intent="purgeItem"
        about={{ itemId }}
        title={t("purgeNamed", { name })}
        description={t("common:cannotBeUndone")}
        submit={t("common:delete")}
        isDestructive
      />
    </>
  );
}

function Preview({ item: { type, url, name }, start }: Omit<Props, "destinations">) {
  const { t } = useTranslation("fileManager");
  if (!url) return null;
  if (type === "JPG")
    return (
      <img src={`${url}?preview=true`} alt={name} className="max-h-[55dvh] justify-self-center rounded-lg" />
    );
  if (type === "PDF")
    return (
      <iframe
        src={`${url}#navpanes=0&view=FitH`}
        title={name}
        className="h-[max(16rem,100dvh-17rem)] w-full rounded-lg border"
      />
    );
  if (!start)
    return <p className="rounded-lg bg-muted p-4 text-center text-muted-foreground">{t("noPreview")}</p>;
  return (
    <pre
      tabIndex={0}
      className="max-h-[50dvh] overflow-auto rounded-lg bg-muted p-3 text-xs whitespace-pre-wrap"
    >
      {start.isCut ? `${start.text}…` : start.text}
    </pre>
  );
}

function Details({ type, url, size, contents, createdAt, modifiedAt }: ItemView) {
  const { t } = useTranslation("fileManager");
  return (
    <>
      <dl className="flex flex-wrap gap-x-6 gap-y-3">
        <Fact label={t("size")}>{[size, contents].filter(Boolean).join(" · ")}</Fact>
        <Fact label={t("created")}>
          <Instant at={createdAt} />
        </Fact>
        <Fact label={t("modified")}>
          <Instant at={modifiedAt} />
        </Fact>
      </dl>
      {url && (
        <div className="flex flex-wrap justify-end gap-2">
          {type === "PDF" && (
            <a href={url} target="_blank" rel="noreferrer" className={buttonVariants({ variant: "outline" })}>
              <ExternalLink />
              {t("open")}
            </a>
          )}
          <a href={`${url}?download=true`} className={buttonVariants()}>
            <Download />
            {t("download")}
          </a>
        </div>
      )}
    </>
  );
}
