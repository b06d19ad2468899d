import { useTranslation } from "react-i18next";
import { TextField } from "~/components/form/fields";

/** A recovery code has letters, so only a field that cannot take one asks for the numeric keypad. */
export function CodeField({ takesRecoveryCode = false }: { takesRecoveryCode?: boolean }) {
  const { t } = useTranslation("auth");
  return (
    <TextField
      name="code"
      label={t("twoFactor.code")}
      hint={takesRecoveryCode ? t("twoFactor.codeHint") : undefined}
      inputMode={takesRecoveryCode ? "text" : "numeric"}
      autoComplete="one-time-code"
      autoCapitalize="none"
      autoFocus={takesRecoveryCode}
      spellCheck={false}
      required
    />
  );
}
