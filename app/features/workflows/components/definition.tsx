import { Filter, Plus, Zap, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DialogButton } from "~/components/form/dialog";
import { EditButton } from "~/components/form/edit-button";
import { MoveButtons } from "~/components/form/move-buttons";
import { RemoveButton } from "~/components/form/remove-button";
import { Card, CardHeader } from "~/components/ui/card";
import type { WorkflowView } from "../get-workflows.server";
import { actionIcons } from "./action-icons";

export function Definition({ trigger, conditions, actions, revision, isOn }: WorkflowView) {
  const { t } = useTranslation("workflows");
  const about = (index: number) => ({ index: `${index}`, revision });
  const removal = (words: string) => ({
    title: t("editor.removeNamed", { name: words }),
    description: t("editor.removeHelp"),
  });

  return (
    <>
      <Section title={t("editor.when")}>
        <Part icon={Zap} words={trigger.words}>
          {!isOn && <EditButton dialog="trigger" name={trigger.words} />}
        </Part>
      </Section>
      <Section
        title={t("editor.if")}
        add={!isOn && <AddButton dialog="condition" label={t("editor.addCondition")} />}
        help={t(conditions.length > 0 ? "editor.conditionsHelp" : "editor.noConditions")}
      >
        {conditions.map((words, index) => (
          <Part key={index} icon={Filter} words={words}>
            {!isOn && (
              <>
                <EditButton dialog={`condition.${index}`} name={words} />
                <RemoveButton intent="removeCondition" about={about(index)} {...removal(words)} />
              </>
            )}
          </Part>
        ))}
      </Section>
      <Section
        title={t("editor.then")}
        add={!isOn && <AddButton dialog="chooseAction" label={t("editor.addAction")} />}
        help={actions.length === 0 && t("editor.noActions")}
      >
        {actions.map(({ part, words }, index) => (
          <Part key={index} icon={actionIcons[part.kind]} words={words}>
            {!isOn && (
              <>
                {actions.length > 1 && (
                  <MoveButtons
                    intent="moveAction"
                    about={about(index)}
                    name={words}
                    index={index}
                    count={actions.length}
                  />
                )}
                <EditButton dialog={`action.${index}`} name={words} />
                <RemoveButton intent="removeAction" about={about(index)} {...removal(words)} />
              </>
            )}
          </Part>
        ))}
      </Section>
    </>
  );
}

interface SectionProps {
  title: string;
  add?: ReactNode;
  help?: string | false;
  children: ReactNode;
}

function Section({ title, add, help, children }: SectionProps) {
  return (
    <Card aria-label={title}>
      <CardHeader title={title}>{add}</CardHeader>
      <ol className="divide-y empty:hidden">{children}</ol>
      {help && <p className="px-4 py-3 text-xs text-muted-foreground">{help}</p>}
    </Card>
  );
}

function AddButton({ dialog, label }: { dialog: string; label: string }) {
  return (
    <DialogButton dialog={dialog} variant="ghost" size="sm">
      <Plus />
      {label}
    </DialogButton>
  );
}

function Part({ icon: Icon, words, children }: { icon: LucideIcon; words: string; children: ReactNode }) {
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-2 py-1.5 pr-2 pl-4">
      <p className="flex min-w-0 grow basis-48 items-center gap-3 py-1.5">
        <Icon className="text-muted-foreground" />
        <span className="min-w-0">{words}</span>
      </p>
      <div className="flex items-center">{children}</div>
    </li>
  );
}
