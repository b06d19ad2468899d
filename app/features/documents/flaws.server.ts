import { buffer } from "node:stream/consumers";
import type { fileFlaws } from "~db/vocabulary";
import type { Visit } from "~/access/operation.server";
import { translators } from "~/i18n/translate.server";
import { isPdf, isPicture } from "~/platform/files/kinds";
import { isWholePhoto } from "~/platform/files/photos.server";
import type { Upload } from "~/platform/files/upload.server";
import { formatDecimal } from "~/platform/numbers";

type Flaw = (typeof fileFlaws)[number];

/**
 * Why the authority would not take a file. No photo is too large, since it is recompressed for filing. HEIC is not
 * opened here, as its sender would wait for seconds.
 */
export async function findFlaw({ files, firm }: Visit, { sniffedType, bytes }: Upload): Promise<Flaw | null> {
  if (isPicture(sniffedType))
    return (await isWholePhoto(files, { ...bytes, sniffedType })) ? null : "unreadable";
  if (!isPdf(sniffedType)) return null;
  if (bytes.size > firm.filingLimit) return "too_large";

  const { PDFDocument } = await import("pdf-lib");
  const content = await buffer(await files.read(bytes.storageKey));
  try {
    const pdf = await PDFDocument.load(content, { ignoreEncryption: true, updateMetadata: false });
    if (pdf.isEncrypted) return "protected";
    return pdf.getPageCount() > 0 ? null : "unreadable";
  } catch {
    return "unreadable";
  }
}

export const wordLimit = ({ firm }: Pick<Visit, "firm">): string =>
  formatDecimal(firm.filingLimit / 1e6, firm.locale);

export const wordFlaw = (visit: Visit, flaw: Flaw, name: string): string =>
  translators[visit.language].t(`documents:flaws.${flaw}`, { replace: { name, limit: wordLimit(visit) } });
