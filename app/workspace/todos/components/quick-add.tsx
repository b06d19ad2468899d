import { useLocation, useNavigate } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { todoTypes } from "~db/vocabulary";
import { Form, SubmitButton } from "~/components/form/form";
import { Input, optionsOf, Select } from "~/components/ui/input";

export function QuickAdd() {
  const { t } = useTranslation("todos");
  const { pathname, search } = useLocation();
  const navigate = useNavigate();

  function showIt(form: HTMLFormElement): void {
    form.reset();
    // It goes to the top of the whole list, which a later page or a filter would hide.
    if (search) navigate(pathname);
  }

  return (
    <Form intent="addTodo" onDone={showIt} failsAsToast className="flex flex-wrap gap-2 border-b p-3">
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
