import { useLocation } from "@remix-run/react";
import type { ChangeEvent, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ActionButton } from "~/components/form/actions";
import { useField } from "~/components/form/field";
import { SelectField, TextField } from "~/components/form/fields";
import { Form } from "~/components/form/form";
import type { Option } from "~/components/ui/input";
import { TableCell, TableHead } from "~/components/ui/table";
import { useCan } from "~/shell/root-data";

function useCanChangeMany(): boolean {
  const can = useCan();
  return can("customers:assign") || can("customers:update");
}

/** Goes round a table of contacts. Its bar shows once a row is ticked, which takes no script. */
export function BulkForm({ staff, children }: { staff: Option[]; children: ReactNode }) {
  const { t } = useTranslation(["contacts", "common"]);
  const can = useCan();
  return (
    // The key clears the ticks once they have been acted on.
    <Form
      key={useLocation().key}
      about={{ rows: "ticked" }}
      failsAsToast
      className="group/bulk [counter-reset:ticked]"
    >
      {/* Enter presses a form's first button, and must not assign when a tag was meant. */}
      <button name="intent" value={can("customers:update") ? "tagMany" : "assignMany"} hidden />
      {children}
      <div
        role="group"
        aria-label={t("bulk.title")}
        className="sticky bottom-0 z-20 hidden flex-wrap gap-x-6 gap-y-2 border-t bg-card p-3 shadow-[0_-4px_12px_-6px_rgb(0_0_0/0.2)] group-has-[[name=contactIds]:checked]/bulk:flex max-sm:[&_label]:sr-only"
      >
        <p className="font-medium after:content-[counter(ticked)] max-sm:w-full sm:mt-8.5">
          {t("bulk.count")}{" "}
        </p>
        {can("customers:assign") && (
          <div className="grid grid-cols-[minmax(0,14rem)_auto] items-start gap-2 sm:[&>button]:mt-6.5">
            <SelectField
              name="assignedTo"
              label={t("bulk.assignee")}
              blank={t("common:choose")}
              options={[...staff, { id: "nobody", name: t("common:unassigned") }]}
            />
            <ActionButton intent="assignMany" size="default">
              {t("common:assign")}
            </ActionButton>
          </div>
        )}
        {can("customers:update") && (
          <div className="grid grid-cols-[minmax(0,14rem)_auto_auto] items-start gap-2 sm:[&>button]:mt-6.5">
            <TextField name="tags" label={t("bulk.tag")} placeholder={t("bulk.tag")} />
            <ActionButton intent="tagMany" size="default">
              {t("bulk.add")}
            </ActionButton>
            <ActionButton intent="untagMany" size="default">
              {t("common:remove")}
            </ActionButton>
          </div>
        )}
      </div>
    </Form>
  );
}

const box = "size-4 accent-primary";
const reach = "relative z-10 -mx-4 -my-2 grid h-10 w-11 place-items-center";

function tickAll({ target: { form, checked } }: ChangeEvent<HTMLInputElement>): void {
  for (const each of form?.querySelectorAll<HTMLInputElement>("[name=contactIds]") ?? [])
    each.checked = checked;
}

export function TickAllHead() {
  const { t } = useTranslation("contacts");
  if (!useCanChangeMany()) return null;
  return (
    <TableHead className="w-8">
      <span className="sr-only">{t("bulk.title")}</span>
      <label className={`${reach} noscript:hidden`}>
        <input type="checkbox" aria-label={t("bulk.tickAll")} onChange={tickAll} className={box} />
      </label>
    </TableHead>
  );
}

export function TickCell({ id, name }: Option) {
  const { t } = useTranslation("contacts");
  const { typed } = useField({ name: "contactIds" });
  if (!useCanChangeMany()) return null;
  return (
    <TableCell>
      <label className={reach}>
        <input
          type="checkbox"
          name="contactIds"
          value={id}
          defaultChecked={typed?.includes(id)}
          aria-label={t("bulk.tick", { name })}
          className={`${box} checked:[counter-increment:ticked]`}
        />
      </label>
    </TableCell>
  );
}
