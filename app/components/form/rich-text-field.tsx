import { useRef } from "react";
import { useTranslation } from "react-i18next";
import { lazyPanel } from "~/components/lazy-panel";
import { Textarea, type Option } from "~/components/ui/input";
import { variableToken } from "~/platform/rich-text/formats";
import { Field, useField, type FieldProps } from "./field";
import type { EditorProps } from "./rich-text/editor";

const Editor = lazyPanel<EditorProps>(async () => (await import("./rich-text/editor")).Editor);

interface Props extends FieldProps {
  initial?: string | null;
  lang?: string;
  /** What the picker offers. The operation gives the same names to `sanitizeRichText`. */
  variables?: Option[];
}

/** A textarea of HTML, in which plain lines do as paragraphs, until the editor has loaded to take its place. */
export function RichTextField({ name, label, hint, initial, lang, variables = [] }: Props) {
  const { t } = useTranslation("editor");
  const { id, typed, control, note } = useField({ name, hint });
  const source = useRef<HTMLTextAreaElement>(null);

  return (
    <Field id={id} label={label} note={note}>
      <Editor source={source} label={label} lang={lang} variables={variables} />
      <div className="grid grid-cols-1 gap-1.5 [[data-editor]~&]:hidden">
        <Textarea
          ref={source}
          id={id}
          lang={lang}
          rows={16}
          defaultValue={typed?.[0] ?? initial ?? ""}
          {...control}
        />
        <p className="text-xs text-muted-foreground">{t("plainHelp")}</p>
        <dl className="grid grid-cols-1 gap-x-6 text-xs sm:grid-cols-2">
          {variables.map((variable) => (
            <div key={variable.id} className="flex justify-between gap-3">
              <dt className="text-muted-foreground">{variable.name}</dt>
              <dd className="font-mono">{variableToken(variable.id)}</dd>
            </div>
          ))}
        </dl>
      </div>
    </Field>
  );
}
