import { Link, useSearchParams } from "@remix-run/react";
import { Gauge, Lock, Plus } from "lucide-react";
import { useCallback } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { EmptyState } from "~/components/empty-state";
import { DialogButton, DialogFooter } from "~/components/form/dialog";
import { Form, SubmitButton } from "~/components/form/form";
import { MoveButtons } from "~/components/form/move-buttons";
import { RemoveButton } from "~/components/form/remove-button";
import { useDecimal } from "~/components/score";
import { Section } from "~/components/section";
import { Card, CardHeader } from "~/components/ui/card";
import type { Option } from "~/components/ui/input";
import type { getMatrixEditor } from "../../editor/get-editor.server";
import { GroupIcon } from "../group-icons";
import { GroupFields, ThresholdFields } from "./group-fields";

type Props = ResultOf<typeof getMatrixEditor> & { categories: Option[] };

export function Outline({ outline, maximum, categories, ...thresholds }: Props) {
  const { t } = useTranslation(["rating", "forms", "common"]);
  const decimal = useDecimal();
  const isAdding = useSearchParams()[0].get("dialog") === "newGroup";

  return (
    <>
      <Card>
        <CardHeader title={t("group.many")}>
          <DialogButton dialog="newGroup" variant="default" size="sm">
            <Plus />
            {t("group.new")}
          </DialogButton>
        </CardHeader>
        {outline.length === 0 && !isAdding && (
          <EmptyState icon={Gauge} title={t("group.empty")} help={t("group.emptyHelp")} />
        )}
        <ol className="divide-y">
          {outline.map(({ id: groupId, name, icon, deletable, questionCount, maximum }, index) => (
            <li key={groupId} className="flex flex-wrap items-center justify-end py-1 pr-2 hover:bg-muted/50">
              <div className="relative flex min-w-0 grow basis-52 items-center gap-3 py-1.5 pl-4">
                <GroupIcon name={icon} />
                <div className="min-w-0">
                  <Link to={`?group=${groupId}`} className="link-cover font-medium">
                    {name}
                  </Link>
                  <p className="text-xs text-muted-foreground">
                    {t("forms:question.count", { count: questionCount })} ·{" "}
                    {t("upTo", { points: decimal(maximum) })}
                  </p>
                </div>
              </div>
              <div className="flex items-center">
                <MoveButtons
                  intent="moveGroup"
                  about={{ groupId }}
                  name={name}
                  index={index}
                  count={outline.length}
                />
                {deletable ? (
                  <RemoveButton
                    intent="deleteGroup"
                    about={{ groupId }}
                    title={t("forms:deleteNamed", { name })}
                    description={t("group.deleteEffect")}
                    submit={t("common:delete")}
                  />
                ) : (
                  <span
                    title={t("group.isProtected")}
                    className="grid size-9 place-items-center text-muted-foreground pointer-coarse:size-11"
                  >
                    <Lock role="img" aria-label={t("group.isProtected")} />
                  </span>
                )}
              </div>
            </li>
          ))}
          {isAdding && <BlankGroup categories={categories} />}
        </ol>
      </Card>
      <Section title={t("thresholds.title")} lead={t("thresholds.lead", { maximum: decimal(maximum) })}>
        <Form intent="saveThresholds">
          <ThresholdFields {...thresholds} />
          <SubmitButton className="justify-self-end">{t("common:save")}</SubmitButton>
        </Form>
      </Section>
    </>
  );
}

/** It has its place in the list but no id, so nobody is asked it until it is saved. */
function BlankGroup({ categories }: { categories: Option[] }) {
  const { t } = useTranslation(["rating", "common"]);
  const focusName = useCallback(
    (row: HTMLElement | null) => row?.querySelector<HTMLElement>("[lang]")?.focus(),
    [],
  );
  return (
    <li ref={focusName} aria-label={t("group.new")} className="grid grid-cols-1 gap-4 p-4">
      <h3 className="flex items-center gap-3 font-medium">
        <GroupIcon name={null} />
        {t("group.new")}
      </h3>
      <Form intent="saveGroup" hasFiles>
        <GroupFields group={null} categories={categories} />
        <DialogFooter submit={t("common:save")} />
      </Form>
    </li>
  );
}
