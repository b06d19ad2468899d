import { useTranslation } from "react-i18next";
import { Alert } from "~/components/ui/alert";
import type { Failure } from "../explain-failure";

export function FailureAlert({ cause, answer, role }: Failure & { role?: "alert" }) {
  const { t } = useTranslation("firm");
  return (
    <Alert tone="danger" role={role}>
      <p>{t(`failures.${cause}`)}</p>
      <samp className="mt-1 block font-mono text-xs">{answer}</samp>
    </Alert>
  );
}
