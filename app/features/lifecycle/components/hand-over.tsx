import { ArrowRightLeft } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { useCount } from "~/components/amount";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { SelectField } from "~/components/form/fields";
import { Card, CardHeader } from "~/components/ui/card";
import { useColleagueOption, type Colleague } from "~/features/team/components/presence";
import { useCan } from "~/shell/root-data";
import type { countWork } from "../hand-over.server";

interface Props {
  user: { id: string; name: string };
  work: ResultOf<typeof countWork>;
  staff: Colleague[];
}

const useCanHandOver = ({ work }: Props): boolean =>
  useCan()("customers:assign") && work.some(({ count }) => count > 0);

function WorkCounts({ work }: Pick<Props, "work">) {
  const { t } = useTranslation(["team", "common"]);
  const inFigures = useCount();
  return (
    <>
      <dl className="grid grid-cols-2 gap-2">
        {work.map(({ kind, count }) => (
          <div key={kind} className="rounded-lg bg-muted px-3 py-2">
            <dt className="text-xs text-muted-foreground">
              {t(kind === "inquiries" ? "common:titles.leadInquiries" : `fields.${kind}`)}
            </dt>
            <dd className="text-lg font-semibold tabular-nums">{inFigures(count)}</dd>
          </div>
        ))}
      </dl>
      <p className="text-xs text-muted-foreground">{t("handOver.counted")}</p>
    </>
  );
}

function HandOverFields({ user, work, staff, blank }: Props & { blank: string }) {
  const { t } = useTranslation("team");
  const toOption = useColleagueOption();
  return (
    <>
      <WorkCounts work={work} />
      <SelectField
        name="colleagueId"
        label={t("handOver.colleague")}
        hint={t("handOver.hint")}
        blank={blank}
        options={staff.filter(({ id }) => id !== user.id).map(toOption)}
      />
    </>
  );
}

export function WorkCard(props: Props) {
  const { t } = useTranslation(["team", "common"]);
  return (
    <Card>
      <CardHeader title={t("handOver.work")} />
      <div className="grid grid-cols-1 gap-3 p-4">
        <WorkCounts work={props.work} />
        {useCanHandOver(props) && (
          <DialogButton dialog="handOver">
            <ArrowRightLeft />
            {t("handOver.open")}
          </DialogButton>
        )}
      </div>
      <FormDialog
        name="handOver"
        intent="handOver"
        title={t("handOver.title", { name: props.user.name })}
        submit={t("handOver.submit")}
      >
        <HandOverFields {...props} blank={t("common:choose")} />
      </FormDialog>
    </Card>
  );
}

export function DeactivateDialog(props: Props) {
  const { t } = useTranslation("team");
  return (
    <FormDialog
      name="deactivate"
      intent="deactivate"
      title={t("deactivate.title", { name: props.user.name })}
      description={t("deactivate.help")}
      submit={t("deactivate.submit")}
      isDestructive
    >
      {useCanHandOver(props) && <HandOverFields {...props} blank={t("handOver.later")} />}
    </FormDialog>
  );
}
