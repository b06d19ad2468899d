import type { Context } from "~/access/operation.server";
import { translators } from "~/i18n/translate.server";
import { formatPercent, toPercent } from "~/platform/money";
import {
  bold,
  closeWith,
  facts,
  heading,
  smallPrint,
  table,
  type Block,
  type Cell,
  type Table,
} from "~/platform/pdf/blocks";
import { writePdf } from "~/platform/pdf/write-pdf.server";
import { richTextToBlocks } from "~/platform/rich-text/to-pdf.server";
import type { ContractRow, Parts } from "../records.server";
import type { Variables } from "../texts/variables.server";
import { amountOf } from "../totals";
import { wordingOf, type Wording } from "./wording.server";

interface Content {
  contract: ContractRow;
  parts: Parts;
  values: Variables;
  terms: string | null;
}

export const contractFileName = ({ language, number }: ContractRow): string =>
  `${translators[language].t("contracts:pdf.fileName", { number })}.pdf`;

export function writeContractPdf(
  context: Context,
  { contract, parts, values, terms }: Content,
): Promise<Buffer> {
  const wording = wordingOf(context.firm, contract);
  const { t } = wording;
  const title = t("contracts:pdf.title", { number: contract.number });

  const blocks = [
    heading(title, 1),
    facts([
      [t("contracts:customer"), bold(values["customer.name"] ?? "")],
      [t("contracts:pdf.document"), values["customer.document"]],
      [t("contracts:pdf.date"), values["contract.date"]],
    ]),
    heading(t("contracts:lines.title")),
    priceTable(wording, contract, parts, context.firm.locale),
    ...feeBlocks(wording, parts),
    ...scheduleBlocks(wording, parts),
    heading(t("contracts:terms")),
    ...closeWith(
      richTextToBlocks(terms ?? ""),
      signatures(wording, [values["customer.name"] ?? "", context.firm.companyName]),
    ),
  ];
  return writePdf(context, { title, language: contract.language, blocks });
}

function priceTable({ t, money }: Wording, contract: ContractRow, { lines }: Parts, locale: string): Block {
  const { subtotal, discount, tax, total } = contract;
  const totals: [Cell, Cell][] = [[t("contracts:subtotal"), money(subtotal)]];
  if (discount > 0n) totals.push([t("contracts:discount"), money(-discount)]);
  totals.push([t("contracts:tax"), money(tax)], [bold(t("contracts:total")), bold(money(total))]);

  return table({
    columns: [
      { title: t("contracts:lines.name"), share: 15 },
      { title: t("contracts:lines.quantity"), share: 6, align: "right" },
      { title: t("contracts:tax"), share: 6, align: "right" },
      { title: t("contracts:lines.unitPrice"), share: 11, align: "right" },
      { title: t("contracts:amount"), share: 11, align: "right" },
    ],
    rows: lines.map((line) => [
      line.name,
      String(line.quantity),
      formatPercent(toPercent(line.taxRate), locale),
      money(line.unitPrice),
      money(amountOf(line)),
    ]),
    foot: totals.map((cells) => ["", "", "", ...cells]),
  });
}

function feeBlocks({ t, money }: Wording, { fees }: Parts): Block[] {
  if (fees.length === 0) return [];
  return [
    heading(t("contracts:fees.title")),
    smallPrint(t("contracts:fees.help")),
    table({
      columns: [
        { title: t("contracts:fees.name"), share: 3 },
        { title: t("contracts:amount"), share: 1, align: "right" },
      ],
      rows: fees.map(({ name, amount, currency }) => [name, money(amount, currency)]),
    }),
  ];
}

function scheduleBlocks({ t, money, longDay }: Wording, { instalments }: Parts): Block[] {
  if (instalments.length === 0) return [];
  return [
    heading(t("contracts:instalments.title")),
    table({
      columns: [
        { title: t("contracts:instalments.instalment"), share: 1 },
        { title: t("contracts:instalments.dueOn"), share: 4 },
        { title: t("contracts:amount"), share: 2, align: "right" },
      ],
      rows: instalments.map(({ number, dueOn, amount }) => [String(number), longDay(dueOn), money(amount)]),
    }),
  ];
}

/** For a copy that is printed. */
function signatures({ t }: Wording, [customer, firm]: [string, string]): Table {
  const line = (role: string, name: string): string => `\n\n${"_".repeat(42)}\n${name}\n${role}`;
  return table({
    columns: [{ share: 1 }, { share: 1 }],
    rows: [],
    foot: [[line(t("contracts:customer"), customer), line(t("contracts:pdf.firm"), firm)]],
  });
}
