import { Percent, Plus, Settings2, Split } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DecimalField } from "~/components/form/decimal-field";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { EditButton } from "~/components/form/edit-button";
import { FieldRow } from "~/components/form/field";
import { SelectField, TextField } from "~/components/form/fields";
import { RemoveButton } from "~/components/form/remove-button";
import { optionsOf, type Option } from "~/components/ui/input";
import type { ProductView } from "~/features/products/products.server";
import { languageNames, languages } from "~/i18n/languages";
import type { ContractView } from "../get-contract.server";
import { DueFields, SplitFields } from "./due-fields";
import { FeesCard, PriceCard } from "./price-card";
import { ProductField } from "./product-field";
import { ScheduleCard } from "./schedule-card";
import { TermsCard } from "./terms-card";

type Props = { contract: ContractView };

/** On a phone the title beside it needs the room of its icon, so colour marks it as a button. */
const tool = {
  variant: "ghost",
  size: "sm",
  className: "max-sm:text-primary max-sm:[&_svg]:hidden",
} as const;

export function DraftPrice({ contract, products }: Props & { products: ProductView[] }) {
  const { t } = useTranslation(["contracts", "common"]);
  const { currency, discount } = contract;

  const tools = (
    <div className="flex items-end max-sm:flex-col">
      <DialogButton dialog="discount" {...tool}>
        <Percent />
        {t("discount")}
      </DialogButton>
      <DialogButton dialog="addLine" {...tool}>
        <Plus />
        {t("lines.add")}
      </DialogButton>
    </div>
  );

  const toolsFor = (line: ContractView["lines"][number]) => (
    <>
      <EditButton dialog={`line.${line.id}`} name={line.name} />
      <RemoveButton
        intent="removeLine"
        about={{ lineId: line.id }}
        title={t("common:removeNamed", { name: line.name })}
      />
      <FormDialog name={`line.${line.id}`} intent="updateLine" about={{ lineId: line.id }} title={line.name}>
        <LineFields currency={currency} line={line} />
      </FormDialog>
    </>
  );

  return (
    <>
      <PriceCard contract={contract} tools={tools} toolsFor={toolsFor} />
      <FormDialog
        name="addLine"
        intent="addLine"
        title={t("lines.add")}
        description={products.length > 0 ? t("lines.addHelp") : undefined}
      >
        <ProductField products={products} />
        <LineFields currency={currency} />
      </FormDialog>
      <FormDialog name="discount" intent="updateDraft" title={t("discount")} description={t("discountHelp")}>
        <DecimalField
          name="discount"
          label={`${t("discount")} (${currency})`}
          initial={discount === "0" ? null : discount}
        />
      </FormDialog>
    </>
  );
}

function LineFields({ currency, line }: { currency: string; line?: ContractView["lines"][number] }) {
  const { t } = useTranslation("contracts");
  return (
    <>
      <TextField name="name" label={t("lines.name")} initial={line?.name} />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-[1fr_2fr_1.2fr]">
        <TextField
          name="quantity"
          label={t("lines.quantity")}
          inputMode="numeric"
          initial={line?.quantity ?? 1}
        />
        <DecimalField
          name="unitPrice"
          label={`${t("lines.unitPrice")} (${currency})`}
          initial={line?.unitPrice}
        />
        <DecimalField name="taxRate" label={`${t("tax")} (%)`} initial={line?.taxRate} />
      </div>
    </>
  );
}

export function DraftFees({ contract, currencies }: Props & { currencies: Option[] }) {
  const { t } = useTranslation(["contracts", "common"]);
  return (
    <>
      <FeesCard
        contract={contract}
        tools={
          <DialogButton dialog="addFee" {...tool}>
            <Plus />
            {t("fees.add")}
          </DialogButton>
        }
        toolsFor={({ id, name }) => (
          <RemoveButton intent="removeFee" about={{ feeId: id }} title={t("common:removeNamed", { name })} />
        )}
      />
      <FormDialog name="addFee" intent="addFee" title={t("fees.add")} description={t("fees.help")}>
        <TextField name="name" label={t("fees.name")} required />
        <FieldRow>
          <DecimalField name="amount" label={t("amount")} />
          <SelectField
            name="currency"
            label={t("currency")}
            blank={t("common:choose")}
            options={currencies}
            initial={contract.fees.at(-1)?.currency}
          />
        </FieldRow>
      </FormDialog>
    </>
  );
}

export function DraftSchedule({ contract }: Props) {
  const { t } = useTranslation("contracts");
  const { instalments, currency, total } = contract;

  const tools = (
    <div className="flex items-center">
      <DialogButton dialog="split" {...tool}>
        <Split />
        {t("instalments.split")}
      </DialogButton>
      <EditButton dialog="instalments" name={t("instalments.title")} />
    </div>
  );

  return (
    <>
      <ScheduleCard contract={contract} tools={tools} />
      <FormDialog
        name="split"
        intent="splitTotal"
        title={t("instalments.split")}
        description={t("instalments.splitHelp")}
      >
        <SplitFields count={instalments.length} firstDueOn={instalments[0]?.dueOn} />
      </FormDialog>
      <FormDialog name="instalments" intent="setInstalments" title={t("instalments.title")}>
        <DueFields dues={instalments} total={total} currency={currency} />
      </FormDialog>
    </>
  );
}

export function DraftTerms({ contract, texts }: Props & { texts: (Option & { isArchived: boolean })[] }) {
  const { t } = useTranslation("contracts");
  const { language, contractTemplateId } = contract;

  return (
    <>
      <TermsCard
        contract={contract}
        tools={
          <DialogButton dialog="text" {...tool}>
            <Settings2 />
            {t("chooseText")}
          </DialogButton>
        }
      />
      <FormDialog name="text" intent="updateDraft" title={t("chooseText")}>
        <SelectField
          name="contractTemplateId"
          label={t("texts.text")}
          blank={t("texts.standard")}
          options={texts.filter(({ id, isArchived }) => !isArchived || id === contractTemplateId)}
          initial={contractTemplateId}
        />
        <SelectField
          name="language"
          label={t("language")}
          options={optionsOf(languages, (each) => languageNames[each])}
          initial={language}
        />
      </FormDialog>
    </>
  );
}
