import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Progress } from "~/components/ui/progress";
import type { UploadReport } from "~/http/form-outcome";

/** For a form that is being sent. It draws nothing unless that form has files on their way. */
export function UploadProgress({ form }: { form: string }) {
  const { t } = useTranslation();
  const [share, setShare] = useState<UploadReport["share"]>();

  useEffect(() => {
    function follow(event: Event): void {
      const { detail } = event as CustomEvent<UploadReport>;
      if (detail.form === form) setShare(detail.share);
    }
    addEventListener("upload", follow);
    return () => removeEventListener("upload", follow);
  }, [form]);

  if (share === undefined) return null;
  const words = share === null ? t("uploadWaits") : t("uploading", { percent: Math.round(share * 100) });
  return (
    <div className="grid w-full grid-cols-1 gap-1 text-sm text-muted-foreground">
      <Progress value={share ?? 0} total={1} label={words} />
      <p role={share === null ? "status" : undefined}>{words}</p>
    </div>
  );
}
