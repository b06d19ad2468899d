import { Camera, FolderOpen } from "lucide-react";
import { useTranslation } from "react-i18next";
import { FileButton } from "~/components/form/file-button";
import { Form, SubmitButton, useFormState } from "~/components/form/form";
import { PickedFiles } from "~/components/form/picked-files";
import { usePickedFiles } from "~/components/form/use-picked-files";
import { scanAccept } from "~/platform/files/kinds";

/** Pages can be added one photo at a time, and are sent together as one version. */
export function UploadForm({ documentId }: { documentId: string }) {
  const { t } = useTranslation("portal");
  const picked = usePickedFiles({ multiple: true });
  const { input, files, addFrom, clear } = picked;
  const hasPages = files.length > 0;

  return (
    <Form intent="upload" about={{ documentId }} hasFiles onDone={clear} className="grid grid-cols-1 gap-2">
      <PickedFiles picked={picked} />
      <div className="flex flex-wrap gap-2 *:grow">
        <FileButton
          name="file"
          accept="image/*"
          capture="environment"
          onChange={(event) => addFrom(event.currentTarget)}
        >
          <Camera />
          {t(hasPages ? "upload.anotherPhoto" : "upload.takePhoto")}
        </FileButton>
        <FileButton
          ref={input}
          name="file"
          accept={scanAccept}
          multiple
          onChange={(event) => addFrom(event.currentTarget)}
        >
          <FolderOpen />
          {t(hasPages ? "upload.anotherFile" : "upload.chooseFile")}
        </FileButton>
      </div>
      <div className={hasPages ? "grid" : "hidden noscript:grid"}>
        <SendButton isShrinking={picked.isShrinking} />
      </div>
    </Form>
  );
}

/** It waits for the photos to shrink: on a weak connection an original takes minutes longer. */
function SendButton({ isShrinking }: { isShrinking: boolean }) {
  const { t } = useTranslation("portal");
  const { isPending } = useFormState();
  return (
    <SubmitButton size="lg" disabled={isShrinking}>
      {t(isPending ? "upload.sending" : isShrinking ? "upload.preparing" : "upload.send")}
    </SubmitButton>
  );
}
