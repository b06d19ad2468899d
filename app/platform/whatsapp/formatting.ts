/** The links in a message, and the emphasis that people type around words as WhatsApp taught them. */

const styles = { "*": "bold", _: "italic", "~": "struck", "`": "code", "```": "code" } as const;

export type Style = (typeof styles)[keyof typeof styles];

export type Span =
  { text: string } | { text: string; address: string } | { mark: string; style: Style; spans: Span[] };

/** It leaves out the punctuation that ends a sentence, and a bracket that it did not open. */
const link = /(?:https?:\/\/|\bwww\.)(?:[^\s<>"()]|\([^\s<>"()]*\))*(?:[^\s<>"().,;:!?\]]|\([^\s<>"()]*\))/;
/** A mark counts only at the edge of a word, so that 2*3*4 and a_file_name stay as they are. */
const emphasis =
  /(?<![\p{L}\p{N}])(?<mark>```|[*_~`])(?!\s|\k<mark>)(?<inner>.*?\S)\k<mark>(?![\p{L}\p{N}])/u;

const token = new RegExp(`${link.source}|${emphasis.source}`, "gu");

export const addressOf = (written: string): string =>
  written.startsWith("www.") ? `https://${written}` : written;

/** For text that has no emphasis: its pieces, of which every second one is a link. */
export const splitAtLinks = (text: string): string[] => text.split(new RegExp(`(${link.source})`));

/** No character is dropped: the spans and their marks spell the text. */
export function readSpans(text: string): Span[] {
  const spans: Span[] = [];
  let position = 0;
  for (const { 0: whole, index, groups: { mark, inner = "" } = {} } of text.matchAll(token)) {
    if (index > position) spans.push({ text: text.slice(position, index) });
    position = index + whole.length;
    if (mark) {
      const style = styles[mark as keyof typeof styles];
      spans.push({ mark, style, spans: style === "code" ? [{ text: inner }] : readSpans(inner) });
    } else spans.push({ text: whole, address: addressOf(whole) });
  }
  return position < text.length ? [...spans, { text: text.slice(position) }] : spans;
}
