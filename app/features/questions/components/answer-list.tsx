import { useTranslation } from "react-i18next";
import { FileLink } from "~/components/file-link";
import type { FileView } from "~/platform/files/views.server";
import type { wordSheet } from "../forms.server";

interface Props {
  rows: ReturnType<typeof wordSheet>;
  files?: Partial<Record<string, FileView>>;
}

export function AnswerList({ rows, files = {} }: Props) {
  const { t } = useTranslation("answers");
  return (
    <dl className="grid grid-cols-1 gap-x-6 gap-y-3 text-sm sm:grid-cols-2">
      {rows.map(({ code, label, answer, isMissing }) => (
        <div key={code}>
          <dt className="text-xs text-muted-foreground">{label}</dt>
          <dd
            className={`mt-0.5 whitespace-pre-line ${answer ? "" : isMissing ? "text-warning" : "text-muted-foreground"}`}
          >
            {files[code] ? <FileLink file={files[code]} /> : (answer ?? t("unanswered"))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
