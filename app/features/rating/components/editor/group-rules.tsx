import { Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Dialog, DialogButton, DialogFooter, FormDialog } from "~/components/form/dialog";
import { EditButton } from "~/components/form/edit-button";
import { Form } from "~/components/form/form";
import { RemoveButton } from "~/components/form/remove-button";
import { useDecimal } from "~/components/score";
import { Badge } from "~/components/ui/badge";
import { Card, CardHeader } from "~/components/ui/card";
import { ConditionEditor } from "~/features/questions/components/editor/condition-editor";
import { QuestionPicker, type Picked } from "~/features/questions/components/editor/question-picker";
import type { OpenedGroup } from "../../editor/get-editor.server";
import { ConditionRuleFields, QuestionRuleFields, useScoredOptions, type RuleView } from "./rule-fields";

interface Props {
  group: OpenedGroup;
  picked: Picked | null;
}

export function GroupRules({ group, picked }: Props) {
  const { t } = useTranslation(["rating", "common"]);
  const { id: groupId, rules, choices } = group;

  return (
    <Card>
      <CardHeader title={t("rule.many")} />
      <ul className="divide-y">
        {rules.length === 0 && <li className="p-4 text-muted-foreground">{t("rule.empty")}</li>}
        {rules.map((rule) => (
          <RuleRow key={rule.id} rule={rule} group={group} picked={picked} />
        ))}
        <li className="flex flex-wrap p-1.5">
          {(["question", "combination", "gate"] as const).map((kind) => (
            <DialogButton
              key={kind}
              dialog={`rule.${kind}`}
              variant="ghost"
              size="sm"
              className="text-primary"
            >
              <Plus />
              {t(`rule.new.${kind}`)}
            </DialogButton>
          ))}
        </li>
      </ul>

      <Dialog name="rule.question" title={t("rule.new.question")}>
        <QuestionPicker choices={choices.scorable} />
        {picked && (
          <Form key={picked.code} intent="saveQuestionRule" about={{ groupId, question: picked.code }}>
            <QuestionRuleFields question={picked} />
            <DialogFooter submit={t("common:save")} />
          </Form>
        )}
      </Dialog>
      {(["combination", "gate"] as const).map((kind) => (
        <FormDialog
          key={kind}
          name={`rule.${kind}`}
          intent="saveConditionRule"
          about={{ groupId, kind }}
          title={t(`rule.new.${kind}`)}
          description={t(`rule.about.${kind}`)}
        >
          <ConditionRuleFields kind={kind} />
        </FormDialog>
      ))}
    </Card>
  );
}

function RuleRow({ rule, group, picked }: Props & { rule: RuleView }) {
  const { t } = useTranslation(["rating", "forms", "common"]);
  const decimal = useDecimal();
  const { id: ruleId, name, definition, question, condition, unasked, cap } = rule;
  const about = { groupId: group.id, ruleId };
  const dialog = { name: `rule.${ruleId}`, title: name };

  return (
    <li aria-label={name} className="grid grid-cols-1 gap-1 py-1.5 pr-2 pl-4">
      <div className="flex items-center">
        <h3 className="flex min-w-0 grow flex-wrap items-center gap-x-2 py-1 font-medium">
          {name}
          {definition.kind === "gate" && <Badge tone="danger">{t("rule.gate")}</Badge>}
          {definition.kind === "combination" && (
            <Badge tone="accent">{t("points", { points: decimal(definition.points) })}</Badge>
          )}
          {cap !== null && <Badge>{t("upTo", { points: decimal(cap) })}</Badge>}
        </h3>
        <EditButton dialog={dialog.name} name={name} />
        <RemoveButton
          intent="deleteRule"
          about={about}
          title={t("forms:deleteNamed", { name })}
          description={t("rule.deleteEffect")}
          submit={t("common:delete")}
        />
      </div>
      {unasked.length > 0 && (
        <p className="text-xs text-warning">{t("rule.unasked", { questions: unasked.join(", ") })}</p>
      )}
      {condition?.tests.length === 0 && <p className="text-xs text-warning">{t("rule.noTests")}</p>}
      {condition && (
        <ConditionEditor
          condition={condition}
          about={about}
          choices={group.choices.testable}
          picked={picked}
        />
      )}
      {question && <PointsSummary rule={rule} question={question} />}

      {question && (
        <FormDialog {...dialog} intent="saveQuestionRule" about={{ ...about, question: question.code }}>
          <QuestionRuleFields question={question} rule={rule} />
        </FormDialog>
      )}
      {"condition" in definition && (
        <FormDialog {...dialog} intent="saveConditionRule" about={{ ...about, kind: definition.kind }}>
          <ConditionRuleFields kind={definition.kind} rule={rule} />
        </FormDialog>
      )}
    </li>
  );
}

function PointsSummary({
  rule: { definition },
  question,
}: {
  rule: RuleView;
  question: NonNullable<RuleView["question"]>;
}) {
  const { t } = useTranslation("rating");
  const decimal = useDecimal();
  const options = useScoredOptions(question);
  const entries =
    "bands" in definition
      ? definition.bands.map(
          ({ from, points }) => [t(`rule.from.${definition.kind}`, { from: decimal(from) }), points] as const,
        )
      : options
          .map(({ id, name }) => [name, definition.kind === "options" ? definition.points[id] : 0] as const)
          .filter(([, points]) => points);

  return (
    <ul className="flex flex-wrap gap-1 pb-1.5">
      {entries.map(([name, points]) => (
        <li key={name} className="rounded-md bg-muted px-2 py-0.5 text-xs text-muted-foreground">
          {name}: <strong className="font-semibold text-foreground">{decimal(points)}</strong>
        </li>
      ))}
    </ul>
  );
}
