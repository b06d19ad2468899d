import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Form, SubmitButton, useFormResult } from "~/components/form/form";
import { Alert } from "~/components/ui/alert";
import { Badge } from "~/components/ui/badge";
import type { listServices, testService } from "../outside-services.server";
import { FailureAlert } from "./failure-alert";
import { Section } from "./section";

type Service = ResultOf<typeof listServices>[number];

export function ServiceSection({ name, target, variables }: Service) {
  const { t } = useTranslation("firm");
  return (
    <Section title={t(`services.${name}.name`)} help={t(`services.${name}.purpose`)}>
      <Form intent="test" about={{ service: name }}>
        <div className="flex flex-wrap items-center gap-2">
          <Badge tone={target ? "success" : "neutral"}>{t(target ? "service.set" : "service.notSet")}</Badge>
          <span className="min-w-0 grow truncate text-muted-foreground">{target}</span>
          {target && <SubmitButton variant="outline">{t("service.test")}</SubmitButton>}
        </div>
        <TestResult name={name} />
      </Form>
      <p className="flex flex-wrap items-center gap-1.5 text-xs text-muted-foreground">
        {t("service.variables")}
        {variables.map((variable) => (
          <code key={variable} className="rounded bg-muted px-1.5 py-0.5 font-mono text-foreground">
            {variable}
          </code>
        ))}
      </p>
    </Section>
  );
}

function TestResult({ name }: Pick<Service, "name">) {
  const { t } = useTranslation("firm");
  const result = useFormResult<ResultOf<typeof testService>>();
  if (!result) return null;
  if (result.failure) return <FailureAlert {...result.failure} role="alert" />;
  return (
    <Alert tone="success" role="alert">
      {t(`services.${name}.works`)}
    </Alert>
  );
}
