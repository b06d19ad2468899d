import { ContactRound, MapPin, Megaphone } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { MessageDetails } from "~db/message-details";
import { FileLink } from "~/components/file-link";
import { isPhoto } from "~/platform/files/kinds";
import { readSpans, type Span, type Style } from "~/platform/whatsapp/formatting";
import type { MessageView } from "../../message-views.server";

function OutsideLink({ to, children }: { to: string; children: ReactNode }) {
  return (
    <a href={to} target="_blank" rel="noreferrer" className="underline underline-offset-2">
      {children}
    </a>
  );
}

const looks: Record<Style, string> = {
  bold: "font-semibold",
  italic: "italic",
  struck: "line-through",
  code: "font-mono text-[0.9em]",
};

/** The marks stay, in small, since whoever wrote may have meant them. */
function Spans({ spans }: { spans: Span[] }) {
  return spans.map((span, index) => {
    if ("address" in span)
      return (
        <OutsideLink key={index} to={span.address}>
          {span.text}
        </OutsideLink>
      );
    if ("text" in span) return span.text;
    const mark = <span className="text-[0.7em] font-normal text-muted-foreground">{span.mark}</span>;
    return (
      <span key={index}>
        {mark}
        <span className={looks[span.style]}>
          <Spans spans={span.spans} />
        </span>
        {mark}
      </span>
    );
  });
}

export function MessageText({ text }: { text: string }) {
  if (!text) return null;
  return (
    <p dir="auto" className="whitespace-pre-wrap">
      <Spans spans={readSpans(text)} />
    </p>
  );
}

const Remark = ({ children }: { children: ReactNode }) => (
  <p className="text-xs text-muted-foreground italic">{children}</p>
);

function Inset({ icon: Icon, children }: { icon: typeof MapPin; children: ReactNode }) {
  return (
    <div className="flex gap-2 rounded-lg bg-card p-2 text-sm">
      <Icon className="mt-0.5 text-muted-foreground" />
      <div className="grid min-w-0 grid-cols-1 gap-0.5 *:first:font-medium">{children}</div>
    </div>
  );
}

type AttachedFile = NonNullable<MessageView["attachment"]>;

/** Its height is fixed, so that the thread does not jump as it loads. One that cannot be drawn is still a file. */
function Photo({ file }: { file: AttachedFile }) {
  const [isBroken, setIsBroken] = useState(false);
  if (isBroken) return <FileLink file={file} />;
  return (
    <a href={file.url} target="_blank" rel="noreferrer" className="w-fit max-w-full">
      <img
        // It may have failed before the page's script came.
        ref={(image) =>
          void (image?.complete && image.currentSrc && !image.naturalWidth && setIsBroken(true))
        }
        onError={() => setIsBroken(true)}
        src={`${file.url}?preview=true`}
        alt={file.name}
        loading="lazy"
        className="h-48 max-w-full min-w-36 rounded-lg object-cover"
      />
    </a>
  );
}

function Attachment({ file, kind }: { file: AttachedFile; kind: MessageDetails["kind"] }) {
  const { t } = useTranslation("chats");
  const { url, name, contentType } = file;
  if (kind === "sticker" && isPhoto(contentType))
    return (
      <img
        src={`${url}?preview=true`}
        alt={t("kinds.sticker")}
        loading="lazy"
        className="size-28 object-contain"
      />
    );
  if (isPhoto(contentType)) return <Photo file={file} />;
  // Nothing is fetched, and so nothing audited, until someone presses play.
  const player = {
    src: url,
    controls: true,
    preload: "none",
    "aria-label": kind === "voice" ? t("kinds.voice") : name,
  };
  return (
    <>
      {contentType.startsWith("audio/") && <audio {...player} className="h-10 w-64 max-w-full" />}
      {contentType.startsWith("video/") && (
        <video {...player} className="h-44 w-64 max-w-full rounded-lg bg-black" />
      )}
      <FileLink file={file} title={kind === "voice" ? t("kinds.voice") : undefined} />
    </>
  );
}

function Place({ latitude, longitude, name, address }: NonNullable<MessageDetails["place"]>) {
  const { t } = useTranslation("chats");
  return (
    <Inset icon={MapPin}>
      <p>{name ?? t("kinds.place")}</p>
      <p className="text-xs">{address ?? `${latitude}, ${longitude}`}</p>
      <OutsideLink to={`https://www.openstreetmap.org/?mlat=${latitude}&mlon=${longitude}&zoom=16`}>
        {t("openMap")}
      </OutsideLink>
    </Inset>
  );
}

function Ad({ headline, body, url }: NonNullable<MessageDetails["ad"]>) {
  const { t } = useTranslation("chats");
  return (
    <Inset icon={Megaphone}>
      <p>{[t("fromAd"), headline].filter(Boolean).join(": ")}</p>
      {body && <p className="line-clamp-2 text-xs">{body}</p>}
      {url && <OutsideLink to={url}>{t("openAd")}</OutsideLink>}
    </Inset>
  );
}

export function MessageContent({ message: { body, attachment, details = {} } }: { message: MessageView }) {
  const { t } = useTranslation("chats");
  const { kind, ad, place, cards, media, template, edit } = details;
  return (
    <>
      {details.isForwarded && <Remark>{t("forwarded")}</Remark>}
      {kind && kind !== "voice" && kind !== "sticker" && <Remark>{t(`kinds.${kind}`)}</Remark>}
      {template && <Remark>{t("templateNamed", { name: template.name.replaceAll("_", " ") })}</Remark>}
      {ad && <Ad {...ad} />}
      {place && <Place {...place} />}
      {cards?.map(({ name, phones, emails }, index) => (
        <Inset key={index} icon={ContactRound}>
          {[name || t("kinds.card"), ...phones, ...emails].map((line, place) => (
            <p key={place}>{line}</p>
          ))}
        </Inset>
      ))}
      {attachment && <Attachment file={attachment} kind={kind} />}
      {media && <Remark>{[t(media.isLost ? "fileLost" : "fileComing"), media.name].join(" ")}</Remark>}
      <MessageText text={body} />
      {template?.buttons.map((text, index) => (
        <p key={index} className="border-t border-foreground/10 pt-1 text-center text-xs font-medium">
          {text}
        </p>
      ))}
      {details.signInLink && <Remark>{t("linkHidden")}</Remark>}
      {edit && <Remark>{t("edited", { text: edit.firstBody })}</Remark>}
      {details.isRevoked && <Remark>{t("revoked")}</Remark>}
    </>
  );
}
