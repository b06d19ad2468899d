import { Link } from "@remix-run/react";
import { ChevronRight } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Card } from "~/components/ui/card";

export function NextMeeting({ title, when, zone }: Record<"title" | "when" | "zone", string>) {
  const { t } = useTranslation("portal");
  return (
    <Card className="overflow-hidden">
      <h2 className="border-b px-4 py-3 font-semibold">{t("nextMeeting")}</h2>
      <div className="relative flex items-center gap-3 px-4 py-3 hover:bg-muted/50">
        <div className="grid min-w-0 grow *:first-letter:uppercase">
          <Link to="/app/meetings" className="link-cover font-medium">
            {when}
          </Link>
          <p className="text-sm text-muted-foreground">{`${title} · ${zone}`}</p>
        </div>
        <ChevronRight className="text-muted-foreground" />
      </div>
    </Card>
  );
}
