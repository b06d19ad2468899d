import { useTranslation } from "react-i18next";
import { Section } from "~/components/section";
import { ButtonLink } from "~/components/ui/button";
import { Progress } from "~/components/ui/progress";

/** The portal home's way into registration, and back to its result. */
export function RegistrationCard({
  done,
  total,
  hasResult,
}: {
  done: number;
  total: number;
  hasResult: boolean;
}) {
  const { t } = useTranslation("portal");
  const state = done === 0 ? "begin" : done === total && hasResult ? "result" : "resume";
  const lead = t(`registration.${state}Lead`, { done, total });
  return (
    <Section title={t("registration.title")} lead={lead}>
      {state === "resume" && <Progress value={done} total={total} label={lead} />}
      <ButtonLink to="/register" size="lg" variant={state === "result" ? "outline" : "default"}>
        {t(`registration.${state}`)}
      </ButtonLink>
    </Section>
  );
}
