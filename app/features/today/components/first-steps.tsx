import { Link } from "@remix-run/react";
import { Upload } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ButtonLink } from "~/components/ui/button";
import { Card, CardHeader } from "~/components/ui/card";
import { StepMark } from "~/features/proceedings/components/marks";
import { useCan } from "~/shell/root-data";

const steps = [
  { name: "firm", to: "/admin/settings" },
  { name: "team", to: "/admin/users" },
  { name: "template", to: "/admin/starters" },
  { name: "scoring", to: "/admin/starters#grid" },
  { name: "contact", to: "/admin/customers/new" },
  { name: "proceeding", to: "/admin/proceedings?dialog=new" },
] as const;

/** The way from an empty installation to its first proceeding. */
export function FirstSteps({ done }: { done: Record<(typeof steps)[number]["name"], boolean> }) {
  const { t } = useTranslation(["today", "common"]);
  const can = useCan();
  return (
    <Card>
      <CardHeader title={t("firstSteps.title")}>
        {can("customers:import") && (
          <ButtonLink to="/admin/customers/imports" variant="outline" size="sm">
            <Upload />
            {t("common:titles.imports")}
          </ButtonLink>
        )}
      </CardHeader>
      <ol className="grid grid-cols-1 gap-1 p-2 sm:grid-cols-2 lg:grid-cols-3">
        {steps.map(({ name, to }, index) => (
          <li key={name} className="relative flex gap-3 rounded-lg p-2 hover:bg-muted/50">
            <StepMark status={done[name] ? "done" : "pending"} position={index + 1} />
            <div>
              <Link to={to} className="link-cover link">
                {t(`firstSteps.${name}`)}
              </Link>
              <p className="text-xs text-muted-foreground">
                {t(done[name] ? "firstSteps.done" : `firstSteps.${name}Help`)}
              </p>
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}
