import { useTranslation } from "react-i18next";
import { todoTypes } from "~db/vocabulary";
import { Form, SubmitButton } from "~/components/form/form";
import { Input, optionsOf, Select } from "~/components/ui/input";

export function QuickAdd() {
  const { t } = useTranslation("todos");
  return (
    <Form
      intent="addTodo"
      onDone={(form) => form.reset()}
      failsAsToast
      className="flex flex-wrap gap-2 border-b p-3"
    >
      <div className="min-w-0 grow-[99] basis-56">
        <Input name="title" aria-label={t("new")} placeholder={t("new")} autoComplete="off" maxLength={300} />
      </div>
      <div className="grow basis-34">
        <Select
          name="type"
          aria-label={t("type")}
          options={optionsOf(todoTypes, (type) => t(`types.${type}`))}
        />
      </div>
      <SubmitButton>{t("add")}</SubmitButton>
    </Form>
  );
}
