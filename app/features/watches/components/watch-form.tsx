import { Eye, ScanSearch } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { ChoicesField, SelectField, TextField } from "~/components/form/fields";
import { Form, SubmitButton, useFormResult, useFormState } from "~/components/form/form";
import { Alert } from "~/components/ui/alert";
import { Card, CardHeader } from "~/components/ui/card";
import { isSelector } from "../parts";
import type { Preview } from "../preview-watch.server";
import { intervalNames, intervals } from "../schedule";
import { Lines } from "./difference";
import { usePartName } from "./marks";

const openingLength = 50;

interface Props {
  watch?: { name: string; url: string; selector: string | null; kind: string | null; everyMinutes: number };
}

export function WatchForm({ watch }: Props) {
  return (
    <Form about={{ purpose: "watch" }}>
      <WatchFields watch={watch} />
    </Form>
  );
}

/** The form forgets its answer while it is sent again, and the parts must not go with it. */
function useLastPreview(): Preview | undefined {
  const latest = useFormResult<Preview>();
  const [kept, keep] = useState(latest);
  if (latest && latest !== kept) keep(latest);
  return latest ?? kept;
}

function WatchFields({ watch }: Props) {
  const { t } = useTranslation(["watches", "common"]);
  const preview = useLastPreview();
  const wasSaved = useFormState().outcome?.values.intent === "saveWatch";
  const kind = preview?.kind ?? watch?.kind ?? (wasSaved ? "page" : null);

  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-5 lg:grid-rows-[auto_1fr]">
      <Card className="grid grid-cols-1 gap-4 p-4 lg:col-span-2">
        <TextField
          name="url"
          inputMode="url"
          label={t("fields.url")}
          hint={t("hints.url")}
          initial={watch?.url}
          required
        />
        {kind === "page" && <PartFields saved={watch?.selector ?? null} parts={preview?.parts} />}
        <SubmitButton
          name="intent"
          value="previewWatch"
          variant={kind ? "outline" : "default"}
          className="w-fit"
        >
          <Eye />
          {t(preview ? "previewAgain" : "showPreview")}
        </SubmitButton>
      </Card>
      <PreviewCard preview={preview} />
      {kind && (
        <Card className="grid grid-cols-1 gap-4 p-4 lg:col-span-2">
          <TextField
            name="name"
            label={t("fields.name")}
            hint={watch ? undefined : t("hints.name")}
            initial={watch?.name}
          />
          <IntervalField initial={watch?.everyMinutes ?? intervals.sixHours} />
          {watch && <p className="text-xs text-muted-foreground">{t("hints.newStart")}</p>}
          <SubmitButton name="intent" value="saveWatch" className="w-fit">
            {t(watch ? "common:save" : "start")}
          </SubmitButton>
        </Card>
      )}
    </div>
  );
}

function IntervalField({ initial }: { initial: number }) {
  const { t } = useTranslation("watches");
  const options = intervalNames.map((name) => ({ id: `${intervals[name]}`, name: t(`intervals.${name}`) }));
  return <SelectField name="everyMinutes" label={t("fields.interval")} options={options} initial={initial} />;
}

function PartFields({ saved, parts }: { saved: string | null; parts?: Preview["parts"] }) {
  const { t } = useTranslation("watches");
  const nameOf = usePartName();
  const sent = useFormState().outcome?.values;
  const [selector, savedPart] = isSelector(saved) ? [saved, ""] : ["", saved ?? ""];
  const chosen = String(sent?.part ?? savedPart);

  // What was chosen stays a choice though the page no longer offers it, so that nothing else is saved unasked.
  const openings = new Map(parts?.map(({ id, opening }) => [id, opening]));
  const options = [...new Set(["", ...openings.keys(), chosen])].map((id) => {
    const opening = [...(openings.get(id) ?? "")];
    const detail = opening.slice(0, openingLength).join("") + (opening.length > openingLength ? "…" : "");
    return { id, name: nameOf(id), detail };
  });

  return (
    <>
      <div className="-m-1 max-h-96 overflow-y-auto p-1">
        <ChoicesField
          type="radio"
          name="part"
          label={t("fields.part")}
          hint={parts ? undefined : t("hints.part")}
          options={options}
          initial={[chosen]}
        />
      </div>
      <SelectorField initial={selector} isUsed={Boolean(sent?.selector ?? selector)} />
    </>
  );
}

function SelectorField({ initial, isUsed }: { initial: string; isUsed: boolean }) {
  const { t } = useTranslation("watches");
  return (
    <details open={isUsed}>
      <summary className="cursor-pointer py-1 text-sm text-muted-foreground">{t("useSelector")}</summary>
      <div className="pt-2">
        <TextField
          name="selector"
          label={t("fields.selector")}
          hint={t("hints.selector")}
          initial={initial}
          spellCheck={false}
          autoCapitalize="none"
        />
      </div>
    </details>
  );
}

function PreviewCard({ preview }: { preview?: Preview }) {
  const { t } = useTranslation("watches");
  const hasFailed = Boolean(useFormState().outcome?.failure);
  return (
    <Card aria-label={t("preview")} className="lg:col-span-3 lg:row-span-2">
      <CardHeader title={t("preview")} />
      {preview && !hasFailed ? (
        <PreviewText {...preview} />
      ) : (
        <EmptyState icon={ScanSearch} title={t("noPreview")} help={t("noPreviewHelp")} />
      )}
    </Card>
  );
}

function PreviewText({ kind, lines, total, problem }: Preview) {
  const { t } = useTranslation("watches");
  const rows = lines.map(({ text, link }) => ({ kind: "same" as const, pieces: [{ text }], link }));
  return (
    <>
      <div className="p-4 pb-2" role="status">
        <Alert tone={problem ? "warning" : "info"}>
          {problem ?? t(`found.${kind}`, { count: total })}
          {total > lines.length && ` ${t("onlyFirst", { total: lines.length })}`}
        </Alert>
      </div>
      <div
        tabIndex={0}
        role="group"
        aria-label={t("watchedText")}
        className="max-h-[60vh] overflow-y-auto pb-2"
      >
        <Lines rows={rows} />
      </div>
    </>
  );
}
