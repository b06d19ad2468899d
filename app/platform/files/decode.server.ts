/** Given every encoding to choose from, a detector takes Spanish for Polish. */
const includeEncodings = ["utf-8", "utf-16", "windows-1252"];

export async function decodeText(bytes: Buffer): Promise<string> {
  const [{ chardet }, { default: iconv }] = await Promise.all([import("jschardet"), import("iconv-lite")]);
  return iconv.decode(bytes, chardet.detect(bytes, { includeEncodings }).encoding ?? "utf8");
}
