import { FolderOpen } from "lucide-react";
import { useTranslation } from "react-i18next";
import { scanAccept } from "~/platform/files/kinds";
import { FieldGroup, useField, type FieldProps } from "./field";
import { FileButton } from "./file-button";
import { PickedFiles } from "./picked-files";
import { usePickedFiles } from "./use-picked-files";

type Props = FieldProps & { multiple?: boolean; accept?: string; keepsOriginals?: boolean };

/** By default a photo or a PDF. The browser's own control would speak the browser's language, not the reader's. */
export function FileField({
  name,
  label,
  hint,
  multiple = false,
  accept = scanAccept,
  keepsOriginals,
}: Props) {
  const { t } = useTranslation();
  const { control, note } = useField({ name, hint });
  const picked = usePickedFiles({ multiple, keepsOriginals });
  const { input, addFrom } = picked;

  return (
    <FieldGroup label={label} note={note}>
      <PickedFiles picked={picked} />
      <FileButton
        ref={input}
        accept={accept}
        multiple={multiple}
        onChange={(event) => addFrom(event.currentTarget)}
        className="justify-self-start"
        {...control}
      >
        <FolderOpen />
        {t("chooseFile")}
      </FileButton>
    </FieldGroup>
  );
}
