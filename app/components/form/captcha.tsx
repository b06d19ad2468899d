import { ShieldCheck } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormState } from "./form";

/** It asks nothing of a person: the browser works out a proof while the form is being filled in. */
export function Captcha() {
  const { t } = useTranslation("auth");
  const { isPending } = useFormState();
  const [proof, setProof] = useState("");

  // A proof is good for one sending, so each answer from the server starts another.
  useEffect(() => {
    if (isPending) return;
    const controller = new AbortController();
    // Whatever goes wrong here, the form can still be sent without one.
    import("./captcha.client")
      .then(({ solveCaptcha }) => solveCaptcha(controller))
      .then(setProof, () => undefined);
    return () => {
      controller.abort();
      setProof("");
    };
  }, [isPending]);

  return (
    <>
      <input type="hidden" name="altcha" value={proof} />
      <input name="homepage" hidden autoComplete="off" />
      <p className="-my-1 flex min-h-4 items-center justify-center gap-1.5 text-xs text-muted-foreground noscript:hidden">
        {proof && <ShieldCheck />}
        {proof && t("captchaPassed")}
      </p>
    </>
  );
}
