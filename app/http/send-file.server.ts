import { Readable } from "node:stream";
import { createReadableStreamFromReadable } from "@remix-run/node";
import contentDisposition from "content-disposition";
import parseRange from "range-parser";
import { isPdf, isPicture } from "~/platform/files/kinds";
import type { FileStore } from "~/platform/files/store.server";
import type { Download, MadeDownload } from "~/platform/files/views.server";
import type { Asking } from "./asking";

/** Only pictures and PDFs are shown in the browser, and the sandbox keeps even those from acting as a page. */
export async function sendFile(store: FileStore, download: Download, request?: Asking): Promise<Response> {
  if ("content" in download) return sendMade(download);

  const { file, asAttachment } = download;
  const isShowable = isPicture(file.sniffedType) || isPdf(file.sniffedType);
  const isMedia = /^(image|audio|video)\//.test(file.sniffedType);
  // A player cannot seek without ranges, and Safari's will not start.
  const isPlayed = isMedia && !file.sniffedType.startsWith("image");
  const ranges = isPlayed ? parseRange(file.size, request?.headers.get("Range") ?? "") : -1;
  const range = typeof ranges === "number" || ranges.length > 1 ? undefined : ranges[0];

  return new Response(createReadableStreamFromReadable(await store.read(file.storageKey, range)), {
    status: range ? 206 : 200,
    headers: {
      ...headersFor(file.name, isShowable && !asAttachment ? "inline" : "attachment"),
      "Content-Type": isShowable || isMedia ? file.sniffedType : "application/octet-stream",
      "Content-Length": String(range ? range.end - range.start + 1 : file.size),
      ...(isPlayed && { "Accept-Ranges": "bytes" }),
      ...(range && { "Content-Range": `bytes ${range.start}-${range.end}/${file.size}` }),
    },
  });
}

function sendMade({ name, contentType, content }: MadeDownload): Response {
  const chunks = Readable.from(content instanceof Uint8Array ? [content] : content, { objectMode: false });
  return new Response(createReadableStreamFromReadable(chunks), {
    headers: { ...headersFor(name, "attachment"), "Content-Type": contentType },
  });
}

const headersFor = (name: string, type: "inline" | "attachment") => ({
  "Content-Disposition": contentDisposition(name, {
    type,
    // An ASCII fallback makes the library send the real name in UTF-8, which every browser reads alike.
    fallback: name
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .replace(/[^ -~]/g, "_"),
  }),
  "Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "private, no-store",
});
