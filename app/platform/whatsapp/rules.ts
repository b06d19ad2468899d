/** What WhatsApp lets a business send. */
import { isPhoto } from "../files/kinds";

const megabyte = 1024 * 1024;

const windowMilliseconds = 24 * 3_600_000;
export const captionCharacters = 1024;
/** Once its variables are filled. */
export const templateCharacters = { header: 60, body: 1024 };
export const imageBytes = 5 * megabyte;
export const documentBytes = 100 * megabyte;

/** Until when free text may be sent. Only the customer's own messages count. */
export const windowEndOf = (lastInboundAt: Date | null): Date | null =>
  lastInboundAt && new Date(lastInboundAt.getTime() + windowMilliseconds);

export const isWindowOpen = (lastInboundAt: Date | null, now: Date): boolean =>
  (windowEndOf(lastInboundAt) ?? now) > now;

type MediaKind = "image" | "audio" | "video" | "document";

interface Media {
  kind: MediaKind;
  /** As Meta names it. */
  type: string;
  mostBytes: number;
}

const played: Record<string, string> = {
  "audio/aac": "audio/aac",
  "audio/amr": "audio/amr",
  "audio/mpeg": "audio/mpeg",
  "audio/mp4": "audio/mp4",
  "audio/x-m4a": "audio/mp4",
  "audio/ogg; codecs=opus": "audio/ogg",
  "video/mp4": "video/mp4",
  "video/3gpp": "video/3gpp",
};

/** The content of these does not say what they are. */
const byExtension: Record<string, string> = {
  txt: "text/plain",
  doc: "application/msword",
  xls: "application/vnd.ms-excel",
  ppt: "application/vnd.ms-powerpoint",
};

/** How a file would travel, or null if it cannot. Any photo can, since it is made to fit as it leaves. */
export function asMedia({ name, sniffedType }: { name: string; sniffedType: string }): Media | null {
  if (isPhoto(sniffedType)) return { kind: "image", type: sniffedType, mostBytes: Infinity };
  const type = played[sniffedType];
  if (type) return { kind: type.startsWith("audio") ? "audio" : "video", type, mostBytes: 16 * megabyte };

  const isKnown = /^application\/(pdf|vnd\.openxmlformats-officedocument\.)/.test(sniffedType);
  const isVague = /^application\/(octet-stream|x-cfb)$/.test(sniffedType);
  const extension = /\.(txt|doc|xls|ppt)$/.exec(name.toLowerCase())?.[1] ?? "";
  const document = isKnown ? sniffedType : isVague && byExtension[extension];
  return document ? { kind: "document", type: document, mostBytes: documentBytes } : null;
}
