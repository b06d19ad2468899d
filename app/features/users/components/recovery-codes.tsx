import { Download } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Alert } from "~/components/ui/alert";
import { buttonVariants } from "~/components/ui/button";

export function RecoveryCodes({ codes }: { codes: string[] }) {
  const { t } = useTranslation("auth");
  return (
    <>
      <Alert tone="warning" role="alert">
        {t("twoFactor.keepCodes")}
      </Alert>
      <ul
        aria-label={t("twoFactor.recoveryCodes")}
        className="grid grid-cols-2 gap-2 rounded-lg bg-muted p-3 text-center font-mono text-xs sm:text-sm"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <a
        href={`data:text/plain,${encodeURIComponent(codes.join("\n"))}`}
        download={`${t("twoFactor.recoveryCodes")}.txt`}
        className={buttonVariants({ variant: "outline" })}
      >
        <Download />
        {t("twoFactor.download")}
      </a>
    </>
  );
}
