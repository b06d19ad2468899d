import { useTranslation } from "react-i18next";
import { TextareaField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Card } from "~/components/ui/card";
import { useCan } from "~/shell/root-data";
import type { TimelineEntry } from "../word-entry.server";
import { Entries } from "./entries";

interface Props {
  entries: TimelineEntry[];
  olderThan?: string;
  isRestricted: boolean;
}

export function Timeline({ entries, olderThan, isRestricted }: Props) {
  const { t } = useTranslation("contacts");

  return (
    <Card>
      {useCan()("customers:update") && !isRestricted && (
        <Form
          intent="addNote"
          onDone={(form) => form.reset()}
          className="grid grid-cols-1 gap-2 border-b p-4"
        >
          <TextareaField name="body" rows={2} label={t("notes.label")} placeholder={t("notes.placeholder")} />
          <SubmitButton variant="outline" className="justify-self-end">
            {t("notes.add")}
          </SubmitButton>
        </Form>
      )}
      <Entries entries={entries} olderThan={olderThan} />
    </Card>
  );
}
