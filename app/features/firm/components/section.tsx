import { useId, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Form, SubmitButton, type FormProps } from "~/components/form/form";
import { Card } from "~/components/ui/card";
import type { getSettings } from "../settings.server";

export type Settings = ResultOf<typeof getSettings>;

interface Props {
  title: string;
  help: string;
  children: ReactNode;
}

/** A card of settings, with what they are for beside them. */
export function Section({ title, help, children }: Props) {
  const titleId = useId();
  return (
    <Card
      aria-labelledby={titleId}
      className="grid grid-cols-1 gap-x-10 gap-y-4 p-4 sm:p-5 lg:grid-cols-[17rem_minmax(0,1fr)]"
    >
      <div className="grid grid-cols-1 content-start gap-1">
        <h2 id={titleId} className="font-semibold">
          {title}
        </h2>
        <p className="text-muted-foreground">{help}</p>
      </div>
      <div className="grid grid-cols-1 content-start gap-4">{children}</div>
    </Card>
  );
}

interface FormSectionProps extends Props, Pick<FormProps, "intent" | "hasFiles"> {
  /** The settings that it shows. When they change the form starts afresh, with them as they were understood. */
  saved: unknown;
}

/** A section that is one form, saved by itself. */
export function FormSection({ title, help, saved, children, ...form }: FormSectionProps) {
  const { t } = useTranslation();
  return (
    <Section title={title} help={help}>
      <Form key={JSON.stringify(saved)} {...form}>
        {children}
        <SubmitButton className="justify-self-end">{t("save")}</SubmitButton>
      </Form>
    </Section>
  );
}
