import { useLoaderData } from "@remix-run/react";
import { List, Pencil, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { ActionButton, Actions } from "~/components/form/actions";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { EditButton } from "~/components/form/edit-button";
import { TextareaField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { MoveButtons } from "~/components/form/move-buttons";
import { RemoveButton } from "~/components/form/remove-button";
import { TranslatedField } from "~/components/form/translated-field";
import { PageHeader } from "~/components/page-header";
import { Section } from "~/components/section";
import { Badge } from "~/components/ui/badge";
import { Card } from "~/components/ui/card";
import { ListFields } from "~/features/questions/components/editor/list-fields";
import { deleteList, getList, saveList } from "~/features/questions/lists/lists.server";
import {
  addOptions,
  moveOption,
  removeOption,
  renameOption,
  restoreOption,
} from "~/features/questions/lists/options.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { languageNames, languagesFrom } from "~/i18n/languages";
import { useRootData, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "lists", i18n: ["forms"] };

export const loader = loadPage("staff", { list: getList });

export const action = submitForm("staff", {
  save: intent(saveList, { notice: "common.saved" }),
  delete: intent(deleteList, { goTo: () => "/admin/lists" }),
  addOptions: intent(addOptions, { notice: "forms.optionsAdded" }),
  renameOption: intent(renameOption),
  moveOption: intent(moveOption),
  removeOption: intent(removeOption),
  restoreOption: intent(restoreOption),
});

const useList = () => useLoaderData<typeof loader>().list;

export default function OneList() {
  const { t } = useTranslation(["forms", "common"]);
  const list = useList();
  const columns = [
    ...languagesFrom(useRootData().language).map((each) => languageNames[each]),
    t("question.code"),
  ];

  return (
    <>
      <PageHeader
        title={list.name}
        lead={t("list.options", { count: list.options.length })}
        back={{ to: "/admin/lists", label: t("common:titles.lists") }}
      >
        <DialogButton dialog="edit">
          <Pencil />
          {t("common:edit")}
        </DialogButton>
        <DialogButton dialog="delete">
          <Trash2 />
          {t("common:delete")}
        </DialogButton>
      </PageHeader>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[24rem_minmax(0,1fr)]">
        <Section title={t("option.add")}>
          <Form key={list.options.length} intent="addOptions">
            <TextareaField
              name="lines"
              label={t("option.lines")}
              hint={t("option.linesHint", { columns: columns.join(" | ") })}
              rows={6}
            />
            <SubmitButton className="justify-self-end">{t("add")}</SubmitButton>
          </Form>
        </Section>
        <Card>
          {list.options.length === 0 && (
            <EmptyState icon={List} title={t("option.empty")} help={t("option.emptyHelp")} />
          )}
          <ol className="divide-y">
            {list.options.map((option, index) => (
              <OptionRow key={option.code} option={option} index={index} />
            ))}
          </ol>
        </Card>
      </div>
      <FormDialog name="edit" intent="save" title={list.name}>
        <ListFields {...list} />
      </FormDialog>
      <FormDialog
        name="delete"
        intent="delete"
        title={t("deleteNamed", { name: list.name })}
        description={t("common:cannotBeUndone")}
        submit={t("common:delete")}
        isDestructive
      />
    </>
  );
}

function OptionRow({
  option,
  index,
}: {
  option: ReturnType<typeof useList>["options"][number];
  index: number;
}) {
  const { t } = useTranslation(["forms", "common"]);
  const { isAlphabetical, options } = useList();
  const { code, name, names, isRetired } = option;

  return (
    <li className="flex flex-wrap items-center justify-end py-1.5 pr-2 pl-4">
      <div className="min-w-0 grow basis-32">
        <p className="flex flex-wrap items-center gap-x-2 font-medium">
          {name}
          {isRetired && <Badge tone="warning">{t("common:retired")}</Badge>}
        </p>
        <p className="text-xs text-muted-foreground">
          {[...Object.values(names).filter((each) => each !== name), code].join(" · ")}
        </p>
      </div>
      <div className="flex items-center">
        {!isAlphabetical && (
          <MoveButtons
            intent="moveOption"
            about={{ code }}
            name={name}
            index={index}
            count={options.length}
          />
        )}
        <EditButton dialog={`option.${code}`} name={name} />
        {isRetired ? (
          <Actions about={{ code }}>
            <ActionButton intent="restoreOption">{t("common:useAgain")}</ActionButton>
          </Actions>
        ) : (
          <RemoveButton
            intent="removeOption"
            about={{ code }}
            title={t("common:removeNamed", { name })}
            description={t("option.removeEffect")}
          />
        )}
      </div>
      <FormDialog name={`option.${code}`} intent="renameOption" about={{ code }} title={name}>
        <TranslatedField name="names" label={t("name")} initial={names} />
      </FormDialog>
    </li>
  );
}
