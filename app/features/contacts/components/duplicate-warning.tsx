import { Link } from "@remix-run/react";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { useFormResult } from "~/components/form/form";
import { Alert } from "~/components/ui/alert";
import { Button } from "~/components/ui/button";
import type { listLikelyDuplicates } from "../duplicates.server";

export function DuplicateWarning() {
  const { t } = useTranslation("contacts");
  const duplicates = useFormResult<{ duplicates: ResultOf<typeof listLikelyDuplicates> }>()?.duplicates;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => void element.current?.scrollIntoView({ block: "center" }), [duplicates]);
  if (!duplicates) return null;

  return (
    // First on screen but last in the form, so that Enter never means "create anyway".
    <div ref={element} className="-order-1">
      <Alert tone="warning" role="alert">
        <p className="font-medium">{t("duplicates.title")}</p>
        <ul className="my-2 grid gap-1">
          {duplicates.map(({ id, name, inCommon, isArchived }) => (
            <li key={id}>
              <Link to={`/admin/customers/${id}`} target="_blank" className="font-medium underline">
                {name}
              </Link>
              {[
                ...inCommon.map((what) => t(`duplicates.${what}`)),
                ...(isArchived ? [t("archived")] : []),
              ].map((text) => ` · ${text}`)}
            </li>
          ))}
        </ul>
        <Button name="despiteDuplicates" value="true" variant="outline" className="text-foreground">
          {t("duplicates.createAnyway")}
        </Button>
      </Alert>
    </div>
  );
}
