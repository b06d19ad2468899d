import { FileText } from "lucide-react";
import { useTranslation } from "react-i18next";

export function FileSize({ bytes }: { bytes: number }) {
  const { i18n } = useTranslation();
  const [amount, unit] = bytes < 1e6 ? [Math.max(bytes / 1e3, 0.1), "kilobyte"] : [bytes / 1e6, "megabyte"];
  const text = amount.toLocaleString(i18n.language, { style: "unit", unit, maximumFractionDigits: 1 });
  return (
    <span className="shrink-0 text-xs font-normal" suppressHydrationWarning>
      {text}
    </span>
  );
}

export function FileLink({
  file,
  title,
}: {
  file: { name: string; size: number; url: string };
  title?: string;
}) {
  return (
    <a
      href={file.url}
      target="_blank"
      rel="noreferrer"
      className="flex min-h-7 w-fit max-w-full items-center gap-1.5 text-sm link"
    >
      <FileText />
      <span className="truncate">{title ?? file.name}</span>
      <FileSize bytes={file.size} />
    </a>
  );
}
