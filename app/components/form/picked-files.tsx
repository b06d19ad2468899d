import { FileText, X } from "lucide-react";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { FileSize } from "~/components/file-link";
import { Alert } from "~/components/ui/alert";
import { Button } from "~/components/ui/button";
import { isPicture } from "~/platform/files/kinds";
import type { usePickedFiles } from "./use-picked-files";

/** The files that are about to be sent, each with its picture if it is one. */
export function PickedFiles({
  picked: { files, problem, remove },
}: {
  picked: ReturnType<typeof usePickedFiles>;
}) {
  return (
    <>
      {problem && (
        <Alert tone="danger" role="alert">
          {problem}
        </Alert>
      )}
      {files.map((file, index) => (
        <PickedFile key={index} file={file} onRemove={() => remove(file)} />
      ))}
    </>
  );
}

function PickedFile({ file, onRemove }: { file: File; onRemove: () => void }) {
  const { t } = useTranslation();
  const picture = useRef<HTMLImageElement>(null);

  useEffect(() => {
    if (!picture.current) return;
    const url = URL.createObjectURL(file);
    picture.current.src = url;
    return () => URL.revokeObjectURL(url);
  }, [file]);

  return (
    <div className="flex items-center gap-3 rounded-lg bg-muted p-2 text-sm">
      {isPicture(file.type) ? (
        <img ref={picture} alt="" className="size-14 shrink-0 rounded-md object-cover" />
      ) : (
        <FileText className="m-3 size-8 text-muted-foreground" />
      )}
      <div className="grid min-w-0 grow">
        <span className="truncate font-medium">{file.name}</span>
        <FileSize bytes={file.size} />
      </div>
      <Button
        type="button"
        variant="ghost"
        size="icon"
        aria-label={t("removeNamed", { name: file.name })}
        onClick={onRemove}
      >
        <X />
      </Button>
    </div>
  );
}
