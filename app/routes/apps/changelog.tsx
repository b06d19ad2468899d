import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { Card, CardHeader } from "~/components/ui/card";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";
import { version } from "../../../package.json";

export const handle: Handle = { title: "changelog", i18n: ["changelog"] };

export const loader = loadPage("staff", {});

export default function Changelog() {
  const { t } = useTranslation(["changelog", "common"]);
  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader title={t("common:titles.changelog")} lead={t("version", { version })} />
      <Card>
        <CardHeader title={t("offers")} />
        <dl className="grid grid-cols-1 gap-3 p-4">
          {Object.values(t("areas", { returnObjects: true })).map(({ title, text }) => (
            <div key={title}>
              <dt className="font-medium">{title}</dt>
              <dd className="text-muted-foreground">{text}</dd>
            </div>
          ))}
        </dl>
      </Card>
      <Card>
        <CardHeader title={t("upgrading")} />
        <ol className="grid list-decimal grid-cols-1 gap-2 p-4 pl-9">
          {Object.values(t("steps", { returnObjects: true })).map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </Card>
    </div>
  );
}
