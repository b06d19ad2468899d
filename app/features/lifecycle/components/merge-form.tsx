import { ArrowLeftRight } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Form, SubmitButton } from "~/components/form/form";
import { DayOf } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import type { compareContacts } from "../duplicates/compare.server";
import type { Choice } from "../duplicates/join-details";
import { mergePath } from "./duplicate-pair";

type Comparison = ResultOf<typeof compareContacts>;
type Side = Comparison["target"];

const columns = "grid grid-cols-2 gap-x-4 px-4 py-2.5 md:grid-cols-[12rem_1fr_1fr]";

export function MergeForm({ target, source, rows }: Comparison & { source: Side }) {
  const { t } = useTranslation(["lifecycle", "common"]);
  return (
    <Form key={target.id + source.id} intent="merge" about={{ sourceId: source.id }}>
      <Card className="divide-y">
        <div className={columns}>
          <Heading role={t("merge.remains")} {...target} />
          <Heading role={t("merge.disappears")} {...source} />
        </div>
        {rows.map((row) => (
          <Row key={row.field} {...row} />
        ))}
      </Card>
      <Alert tone="warning">
        {t("merge.consequence")} {rows.some(({ field }) => field === "account") && t("merge.portalWarning")}
      </Alert>
      <div className="flex flex-wrap justify-end gap-2">
        {!source.isArchived && (
          <ButtonLink
            to={mergePath(source.id, target.id)}
            replace
            variant="ghost"
            className="max-sm:w-full sm:mr-auto"
          >
            <ArrowLeftRight />
            {t("merge.swap")}
          </ButtonLink>
        )}
        <ButtonLink to={`/admin/customers/${target.id}`} variant="outline">
          {t("common:cancel")}
        </ButtonLink>
        <SubmitButton>{t("merge.submit")}</SubmitButton>
      </div>
    </Form>
  );
}

function Heading({ role, name, createdAt }: Side & { role: string }) {
  return (
    <p className="min-w-0 md:first:col-start-2">
      <span className="block text-xs text-muted-foreground">
        {role} · <DayOf at={createdAt} />
      </span>
      <strong className="font-semibold">{name}</strong>
    </p>
  );
}

function useLabel(field: Choice): string {
  const { t } = useTranslation(["lifecycle", "contacts", "common"]);
  if (field === "assignedTo") return t("common:assignee");
  return field === "account" ? t("merge.account") : t(`contacts:fields.${field}`);
}

/** There is something to choose only where both have a value, and the two differ. */
function Row({ field, ...values }: Comparison["rows"][number]) {
  const { t } = useTranslation("lifecycle");
  const label = useLabel(field);
  const differs = values.target && values.source && values.target !== values.source;
  const isList = field === "emails" || field === "phones";
  const shown = (text: string | null) => (isList ? text?.replaceAll(", ", "\n") : text) ?? "—";

  return (
    <div
      role="group"
      aria-label={label}
      className={`${columns} items-center ${differs ? "bg-warning-soft/40" : ""}`}
    >
      <p className="text-muted-foreground max-md:col-span-2 max-md:text-xs">
        {label}
        {differs && isList && <span className="block text-xs">{t("merge.bothKept")}</span>}
      </p>
      {(["target", "source"] as const).map((side) =>
        differs ? (
          <label key={side} className="flex min-h-7 min-w-0 items-center gap-2 pointer-coarse:min-h-11">
            <input
              type="radio"
              name={`keep.${field}`}
              value={side}
              defaultChecked={side === "target"}
              className="size-4 shrink-0 accent-primary"
            />
            <span className="min-w-0 whitespace-pre-line">{shown(values[side])}</span>
          </label>
        ) : (
          <p key={side} className="min-w-0 whitespace-pre-line">
            {shown(values[side])}
          </p>
        ),
      )}
    </div>
  );
}
