import { Globe } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { SelectField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import type { Option } from "~/components/ui/input";
import { useRootData } from "~/shell/root-data";
import { wordZone } from "../../wording";
import { Words } from "../words";

interface Props {
  timeZone: string;
  /** The instant whose offset is named. */
  at: string;
  /** Loaded while the dialog is open. */
  choices: Option[] | null;
}

/** Says whose clock the page is on, and offers the device's if that is another. The route must offer `chooseZone`. */
export function OwnZone({ timeZone, at, choices }: Props) {
  const { t } = useTranslation("meetings");
  const { locale } = useRootData().formats;
  const [deviceZone, setDeviceZone] = useState(timeZone);
  useEffect(() => setDeviceZone(Intl.DateTimeFormat().resolvedOptions().timeZone), []);
  const shown = wordZone({ locale, timeZone }, at);
  const onDevice = wordZone({ locale, timeZone: deviceZone }, at);

  return (
    <div className="grid grid-cols-1 gap-2 text-sm">
      <div className="flex items-center gap-2 pl-1 text-muted-foreground">
        <Globe />
        <Words className="min-w-0 grow">{t("zone.shown", { zone: shown })}</Words>
        <DialogButton dialog="zone" variant="ghost" size="sm" className="text-primary">
          {t("zone.change")}
        </DialogButton>
      </div>
      {onDevice !== shown && (
        <Form
          intent="chooseZone"
          about={{ timeZone: deviceZone }}
          failsAsToast
          className="flex items-center justify-between gap-3 rounded-lg bg-primary-soft p-3 text-primary"
        >
          <p>{t("zone.device", { zone: onDevice })}</p>
          <SubmitButton size="sm">{t("zone.use")}</SubmitButton>
        </Form>
      )}
      {choices && (
        <FormDialog name="zone" intent="chooseZone" title={t("zone.title")}>
          <SelectField name="timeZone" label={t("zone.field")} options={choices} initial={timeZone} />
        </FormDialog>
      )}
    </div>
  );
}
