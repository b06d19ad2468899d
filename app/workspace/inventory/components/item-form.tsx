import { useState, type FormEvent } from "react";
import { useTranslation } from "react-i18next";
import { inventoryTermKinds } from "~db/vocabulary";
import { useMoney } from "~/components/amount";
import { DecimalField } from "~/components/form/decimal-field";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { FieldGroup } from "~/components/form/field";
import { CheckboxField, SelectField, TextareaField, TextField } from "~/components/form/fields";
import { FileField } from "~/components/form/file-field";
import { Form, SubmitButton } from "~/components/form/form";
import type { Option } from "~/components/ui/input";
import { pictureAccept } from "~/platform/files/kinds";
import { scaleUp, toDecimal, toMinorUnits } from "~/platform/money";
import { parseDecimal } from "~/platform/numbers";
import { useRootData } from "~/shell/root-data";
import { LabelsField } from "../../labels/components/label-parts";
import type { Label } from "../../labels/labels.server";
import { addTax } from "../price";
import type { ItemView } from "../records.server";
import type { TermKind } from "../terms.server";

export interface Choices extends Record<TermKind, Option[]> {
  tags: Label[];
}

const grid = "grid grid-cols-1 gap-4 sm:grid-cols-3";

export function ItemForm({ item, choices }: { item: ItemView; choices: Choices }) {
  const { t } = useTranslation(["inventory", "common"]);
  const { id, name } = item;
  return (
    <>
      <Form intent="saveItem" about={{ id }} hasFiles>
        <div className={grid}>
          <TextField name="name" label={t("name")} initial={name} />
          <TextField name="sku" label={t("sku")} initial={item.sku} />
          <TextField name="barcode" label={t("barcode")} initial={item.barcode} />
          {inventoryTermKinds.map((kind) => (
            <SelectField
              key={kind}
              name={kind}
              label={t(`terms.${kind}.one`)}
              blank={t("common:notSpecified")}
              options={choices[kind]}
              initial={item[kind]}
            />
          ))}
          <TextField name="stock" label={t("stock")} inputMode="numeric" initial={item.stock} />
          <TextField name="reserved" label={t("reserved")} inputMode="numeric" initial={item.reserved} />
          <DecimalField name="weight" label={t("weight")} initial={item.weight?.toString()} />
        </div>
        <PriceFields {...item} />
        <TextareaField name="description" rows={2} label={t("description")} initial={item.description} />
        <LabelsField name="tags" labels={choices.tags} initial={item.tags} />
        <Images key={item.images.join()} {...item} />
        <CheckboxField name="active" label={t("active")} initial={item.active} sendsFalse />
        <div className="flex justify-between gap-2">
          <DialogButton dialog="delete">{t("common:delete")}</DialogButton>
          <SubmitButton>{t("common:save")}</SubmitButton>
        </div>
      </Form>
      <FormDialog
        name="delete"
        intent="deleteItem"
        about={{ id }}
        title={t("deleteNamed", { name })}
        description={t("common:cannotBeUndone")}
        submit={t("common:delete")}
        isDestructive
      />
    </>
  );
}

/** The price follows as the base price and the tax are typed. */
function PriceFields({ cost, basePrice, taxPercent, price, currency }: ItemView) {
  const { t } = useTranslation("inventory");
  const { locale } = useRootData().firm;
  const money = useMoney();
  const [shown, setShown] = useState(price?.toString() ?? null);

  function follow({ currentTarget }: FormEvent<HTMLElement>): void {
    const typed = (name: string) =>
      parseDecimal(currentTarget.querySelector<HTMLInputElement>(`[name=${name}]`)?.value ?? "", locale);
    const base = typed("basePrice");
    const [amount, rate] = [
      base === null ? null : toMinorUnits(base, currency),
      scaleUp(typed("taxPercent") ?? "0", 2),
    ];
    setShown(amount === null || rate === null ? null : toDecimal(addTax(amount, rate), currency));
  }

  return (
    <div onInput={follow} className={grid}>
      <DecimalField name="cost" label={t("cost", { currency })} initial={cost?.toString()} />
      <DecimalField name="basePrice" label={t("basePrice", { currency })} initial={basePrice?.toString()} />
      <DecimalField
        name="taxPercent"
        label={t("taxPercent")}
        initial={taxPercent?.toString()}
        hint={shown === null ? undefined : t("withTax", { price: money(shown, currency) })}
      />
    </div>
  );
}

function Images({ images }: ItemView) {
  const { t } = useTranslation("inventory");
  return (
    <>
      <input type="hidden" name="images" value="" />
      {images.length > 0 && (
        <FieldGroup
          label={t("images")}
          note={<p className="text-xs text-muted-foreground">{t("imagesHelp")}</p>}
        >
          <div className="flex flex-wrap gap-2">
            {images.map((path, place) => (
              <label key={path} className="relative">
                <input
                  type="checkbox"
                  name="images"
                  value={path}
                  defaultChecked
                  className="peer absolute top-1.5 left-1.5 z-10 size-5 accent-primary"
                />
                <img
                  src={path}
                  alt={t("image", { number: place + 1 })}
                  className="size-28 rounded-lg border object-cover opacity-40 peer-checked:opacity-100"
                />
              </label>
            ))}
          </div>
        </FieldGroup>
      )}
      <FileField name="file" label={t("addImages")} accept={pictureAccept} multiple />
    </>
  );
}
