import type Quill from "quill";
import { useState, type KeyboardEvent } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "~/components/ui/button";
import { Input } from "~/components/ui/input";
import { playerAddress } from "~/platform/rich-text/formats";
import { parseVideoId } from "~/platform/video-id";
import { insertEmbed, insertText } from "./quill.client";

export type Prompted = "link" | "video";

/** Each answers whether it could use the address. */
const inserters: Record<Prompted, (quill: Quill, typed: string) => boolean> = {
  link(quill, typed) {
    const link = /^(https?|mailto|tel):/i.test(typed)
      ? typed
      : `${/^[^/]+@/.test(typed) ? "mailto:" : "https://"}${typed}`;
    if (/\s/.test(link) || !URL.canParse(link)) return false;

    if (quill.getSelection(true).length > 0) quill.format("link", link, "user");
    else insertText(quill, typed, { link });
    return true;
  },
  video(quill, typed) {
    const videoId = parseVideoId(typed);
    if (videoId) insertEmbed(quill, "video", playerAddress(videoId));
    return videoId !== null;
  },
};

export function AddressPrompt({
  quill,
  kind,
  onClose,
}: {
  quill: Quill;
  kind: Prompted;
  onClose: () => void;
}) {
  const { t } = useTranslation(["editor", "common"]);
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState<string>();

  function insert(): void {
    if (inserters[kind](quill, typed.trim())) onClose();
    else setRefused(typed);
  }

  function cancel(): void {
    onClose();
    quill.focus();
  }

  function heedKey(event: KeyboardEvent): void {
    const act = { Enter: insert, Escape: cancel }[event.key];
    // Enter would send the whole form, and Escape close a dialog around it.
    if (act) event.preventDefault();
    act?.();
  }

  return (
    <div className="flex flex-wrap gap-1.5">
      <Input
        autoFocus
        inputMode="url"
        aria-label={t(`addresses.${kind}`)}
        placeholder={t(`addresses.${kind}`)}
        aria-invalid={refused !== undefined}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={heedKey}
        className="grow basis-48"
      />
      <Button type="button" onClick={insert}>
        {t("insert")}
      </Button>
      <Button type="button" variant="outline" onClick={cancel}>
        {t("common:cancel")}
      </Button>
      {refused !== undefined && (
        <p role="alert" className="w-full px-1 font-medium text-destructive">
          {t(kind === "link" ? "notALink" : "errors.notAVideo", { value: refused })}
        </p>
      )}
    </div>
  );
}
