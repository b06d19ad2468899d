import { Play, X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "~/components/ui/button";
import { PreferenceForm } from "~/shell/preference-form";
import { useRootData } from "~/shell/root-data";

export function WelcomeDialog({ videoId }: { videoId: string | null }) {
  const { t } = useTranslation(["shell", "common"]);
  const { firm } = useRootData();
  const dialog = useRef<HTMLDialogElement>(null);
  const [isClosed, setIsClosed] = useState(false);
  const title = t("welcome.title", { product: firm.productName });

  // The server can only draw it open. Script makes it modal, which holds the focus and hears Escape.
  useEffect(() => {
    dialog.current?.close();
    dialog.current?.showModal();
  }, []);
  if (isClosed) return null;

  return (
    <dialog
      ref={dialog}
      open
      aria-label={title}
      onCancel={(event) => event.currentTarget.querySelector("button")?.click()}
      className="fixed inset-0 z-40 grid size-full max-h-none max-w-none place-items-center overflow-y-auto bg-black/50 py-3 text-foreground backdrop:bg-transparent"
    >
      <PreferenceForm
        intent="welcomed"
        onSubmit={() => setIsClosed(true)}
        className="grid w-4/5 grid-cols-1 gap-4 rounded-xl border bg-card p-5 shadow-xl"
      >
        <div className="flex items-center justify-between gap-2">
          <h2 className="min-w-0 text-lg leading-snug font-semibold tracking-tight sm:text-xl">{title}</h2>
          <Button variant="ghost" size="icon" aria-label={t("common:close")} className="-mr-2 self-start">
            <X />
          </Button>
        </div>
        <p className="text-muted-foreground">{t("welcome.lead", { company: firm.companyName })}</p>
        {videoId && <Video id={encodeURIComponent(videoId)} />}
        <Button size="lg" className="sm:justify-self-end">
          {t("welcome.continue")}
        </Button>
      </PreferenceForm>
    </dialog>
  );
}

/** Nothing is asked of YouTube before a tap: it would cost a phone's data, and tell of the visit. */
function Video({ id }: { id: string }) {
  const { t } = useTranslation("shell");
  const [isPlaying, setIsPlaying] = useState(false);
  const box = "aspect-video max-h-[55dvh] w-full rounded-lg";

  if (isPlaying) {
    return (
      <iframe
        src={`https://www.youtube-nocookie.com/embed/${id}?autoplay=1`}
        title={t("welcome.video")}
        allow="autoplay; fullscreen"
        // The player refuses to start unless it is told which site embeds it.
        referrerPolicy="strict-origin"
        className={box}
      />
    );
  }
  return (
    <a
      href={`https://www.youtube.com/watch?v=${id}`}
      target="_blank"
      rel="noreferrer"
      onClick={(event) => {
        event.preventDefault();
        setIsPlaying(true);
      }}
      className={`${box} grid place-content-center justify-items-center gap-2 bg-primary-deep p-2 text-center text-sm font-medium text-white`}
    >
      <Play className="size-8" />
      {t("welcome.play")}
    </a>
  );
}
