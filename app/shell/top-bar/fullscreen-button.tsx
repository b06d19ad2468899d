import { Maximize } from "lucide-react";
import { useState, useSyncExternalStore } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "~/components/ui/button";
import { Toast } from "~/components/ui/toast";

function watchFullscreen(onChange: () => void): () => void {
  document.addEventListener("fullscreenchange", onChange);
  return () => document.removeEventListener("fullscreenchange", onChange);
}

export function FullscreenButton() {
  const { t } = useTranslation("shell");
  const [failures, setFailures] = useState(0);
  const isOn = useSyncExternalStore(
    watchFullscreen,
    () => Boolean(document.fullscreenElement),
    () => false,
  );

  // A browser may refuse, or lack the method altogether.
  const toggle = async () =>
    isOn ? document.exitFullscreen() : document.documentElement.requestFullscreen();

  return (
    <>
      <Button
        type="button"
        variant="ghost"
        size="icon"
        aria-label={t("fullscreen")}
        title={t("fullscreen")}
        aria-pressed={isOn}
        onClick={() => void toggle().catch(() => setFailures(failures + 1))}
        className="max-sm:hidden noscript:hidden"
      >
        <Maximize />
      </Button>
      {failures > 0 && (
        <Toast key={failures} isError>
          {t("noFullscreen")}
        </Toast>
      )}
    </>
  );
}
