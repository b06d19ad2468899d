import "./rich-text.css";

interface Props {
  html: string;
  lang?: string;
  /** For a text that is never printed. One that its author coloured stays on white, where those colours can be read. */
  followsScheme?: boolean;
}

/** Only for what `sanitizeRichText` has answered. */
export function RichText({ html, lang, followsScheme }: Props) {
  const isThemed = followsScheme && !/ql-(color|bg)-/.test(html);
  return (
    <div
      lang={lang}
      data-themed={isThemed || undefined}
      className="rich-text rounded-lg p-4 sm:p-6"
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
