import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Form, SubmitButton } from "~/components/form/form";
import { Section } from "~/components/section";
import { Alert } from "~/components/ui/alert";
import { Badge } from "~/components/ui/badge";
import { ButtonLink } from "~/components/ui/button";
import type { getStarterGrid } from "../load-grid.server";

export function GridSection({ grid }: { grid: ResultOf<typeof getStarterGrid> }) {
  const { t } = useTranslation("starters");
  const { state, codes, questionCount, passMark } = grid;

  return (
    <div id="grid">
      <Section
        title={t("grid.title")}
        lead={t("grid.lead", { questions: questionCount, passMark })}
        aside={state === "loaded" && <Badge tone="success">{t("loaded")}</Badge>}
      >
        {(state === "ownMatrix" || state === "codesTaken") && (
          <Alert tone="info">{t(`errors.${state}`, { codes })}</Alert>
        )}
        {state === "available" ? (
          <Form intent="loadGrid">
            <SubmitButton className="justify-self-end">{t("grid.submit")}</SubmitButton>
          </Form>
        ) : (
          <ButtonLink to="/admin/rating-matrix" variant="outline" className="justify-self-end">
            {t("grid.open")}
          </ButtonLink>
        )}
      </Section>
    </div>
  );
}
