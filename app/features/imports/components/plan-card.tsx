import { useTranslation } from "react-i18next";
import { contactTypes } from "~db/vocabulary";
import { SelectField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Section } from "~/components/section";
import { optionsOf } from "~/components/ui/input";
import { formatDay } from "~/platform/days";
import { encodings } from "~/platform/spreadsheets/formats";
import { useCan } from "~/shell/root-data";
import { dayOrders, duplicateRules, importFields, type Plan } from "../plan";

const asShown = (sample: string): string => (/^\d{4}-\d\d-\d\d$/.test(sample) ? formatDay(sample) : sample);

export function PlanCard({ plan, onEdit }: { plan: Plan; onEdit: () => void }) {
  const { t } = useTranslation(["imports", "contacts"]);
  const can = useCan();
  const fields = optionsOf(importFields, (field) => t(`fields.${field}`));

  return (
    <Section title={t("plan.title")}>
      <div onChange={onEdit}>
        <Form key={plan.sheet ?? plan.encoding} intent="changePlan" startsAtTop>
          {plan.sheets.length > 1 && (
            <SelectField
              name="sheet"
              label={t("plan.sheet")}
              options={optionsOf(plan.sheets, String)}
              initial={plan.sheet}
            />
          )}
          {plan.sheet === null && (
            <SelectField
              name="encoding"
              label={t("plan.encoding")}
              options={optionsOf(encodings, (encoding) => t(`plan.encodings.${encoding}`))}
              blank={t("plan.detectedEncoding")}
              initial={plan.encoding}
            />
          )}
          <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
            {plan.columns.map(
              ({ header, field, sample }, index) =>
                (header || sample) && (
                  <SelectField
                    key={index}
                    name={`columns.${index}`}
                    label={header || t("plan.column", { number: index + 1 })}
                    hint={sample && asShown(sample)}
                    options={fields}
                    blank={t("plan.ignore")}
                    initial={field}
                  />
                ),
            )}
          </div>
          <hr />
          <SelectField
            name="dayOrder"
            label={t("plan.dayOrder")}
            options={optionsOf(dayOrders, (order) => t(`plan.dayOrders.${order}`))}
            blank={t("plan.usualDayOrder")}
            initial={plan.dayOrder}
          />
          <SelectField
            name="type"
            label={t("plan.type")}
            options={optionsOf(contactTypes, (type) => t(`contacts:options.type.${type}`))}
            initial={plan.type}
          />
          {can("customers:update") && (
            <SelectField
              name="onDuplicate"
              label={t("plan.onDuplicate")}
              hint={t("plan.duplicateHint")}
              options={optionsOf(duplicateRules, (rule) => t(`plan.duplicateRules.${rule}`))}
              initial={plan.onDuplicate}
            />
          )}
          <SubmitButton variant="outline">{t("plan.submit")}</SubmitButton>
        </Form>
      </div>
    </Section>
  );
}
