import { limits } from "../limits";
import { invalidField } from "../refusal";
import type { FileStore } from "./store.server";
import { receiveUpload, type Upload } from "./upload.server";

/** For a JSON body that may hold one file. */
export const dataUrlBodyBytes = Math.ceil((limits.fileBytes * 4) / 3) + limits.bodyBytes;

export function receiveDataUrl(store: FileStore, field: string, name: string, url: string): Promise<Upload> {
  const prefix = /^data:[^,]{0,200};base64,/.exec(url)?.[0];
  const encoded = url.slice(prefix?.length);
  if (!prefix || /[^\w+/=\s-]/.test(encoded)) throw invalidField(field, "chats.notADataUrl");
  return receiveUpload(store, name, Buffer.from(encoded, "base64"));
}
