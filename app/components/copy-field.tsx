import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "./ui/button";
import { Input } from "./ui/input";

interface Props {
  value: string;
  label: string;
  /** For a key that may have to be typed into another device. */
  isShownWhole?: boolean;
}

/** A link or a secret that is shown once, to be taken somewhere else. */
export function CopyField({ value, label, isShownWhole }: Props) {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setIsCopied] = useState(false);

  async function copy(): Promise<void> {
    // Over plain http there is no clipboard, and the value is left selected to be copied by hand.
    field.current?.select();
    if (!window.isSecureContext) return;
    await navigator.clipboard.writeText(value);
    setIsCopied(true);
  }

  return (
    <div
      className={
        isShownWhole
          ? "grid gap-2 [&>input]:px-1 [&>input]:text-center [&>input]:font-mono [&>input]:text-[0.8125rem]"
          : "flex gap-2"
      }
    >
      <Input
        ref={field}
        readOnly
        value={value}
        aria-label={label}
        onFocus={(event) => event.target.select()}
      />
      <Button type="button" onClick={() => void copy()} className="noscript:hidden">
        {isCopied ? <Check /> : <Copy />}
        {t(isCopied ? "copied" : "copy")}
      </Button>
    </div>
  );
}
