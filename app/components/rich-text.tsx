import "./rich-text.css";

/** Only for what `sanitizeRichText` has answered. */
export function RichText({ html, lang }: { html: string; lang?: string }) {
  return (
    <div lang={lang} className="rich-text rounded-lg p-4 sm:p-6" dangerouslySetInnerHTML={{ __html: html }} />
  );
}
