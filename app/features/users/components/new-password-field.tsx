import { useState } from "react";
import { useTranslation } from "react-i18next";
import { TextField } from "~/components/form/fields";
import { passwordLength } from "../password-length";

/** It can be shown while it is typed, which catches a slip better than typing it twice on a phone. */
export function NewPasswordField({ label, isOptional = false }: { label?: string; isOptional?: boolean }) {
  const { t } = useTranslation("auth");
  const [isShown, setIsShown] = useState(false);
  return (
    <div className="grid gap-1">
      <TextField
        name="password"
        type={isShown ? "text" : "password"}
        label={label ?? t(isOptional ? "optionalPassword" : "password")}
        hint={t(isOptional ? "optionalPasswordHint" : "passwordHint", passwordLength)}
        autoComplete="new-password"
        autoCapitalize="none"
        required={!isOptional}
      />
      <button
        type="button"
        onClick={() => setIsShown(!isShown)}
        className="min-h-8 w-fit link noscript:hidden"
      >
        {t(isShown ? "hideTyped" : "showTyped")}
      </button>
    </div>
  );
}
