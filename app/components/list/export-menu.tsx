import { useSearchParams } from "@remix-run/react";
import { Download, FileSpreadsheet, FileText } from "lucide-react";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import { Button, type ButtonStyle } from "~/components/ui/button";
import { menuItem, MenuPanel } from "~/components/ui/menu";
import { separatorIn } from "~/platform/spreadsheets/formats";
import { useCan, useRootData } from "~/shell/root-data";

interface Props extends Pick<ButtonStyle, "size"> {
  label: string;
  /** A call that answers a spreadsheet. */
  path: string;
  filters?: [string, string][];
}

export function DownloadMenu({ label, path, filters = [], size }: Props) {
  const { t } = useTranslation("exports");
  const id = useId();
  const separator = separatorIn(useRootData().firm.locale);
  const urlFor = (format: Record<string, string>): string =>
    `${path}?${new URLSearchParams([...filters, ...Object.entries(format)]).toString()}`;

  return (
    <>
      <Button type="button" variant="outline" size={size} popovertarget={id}>
        <Download />
        {label}
      </Button>
      <MenuPanel id={id}>
        <a href={urlFor({ format: "xlsx" })} className={menuItem}>
          <FileSpreadsheet />
          {t("formats.xlsx")}
        </a>
        <a href={urlFor({ format: "csv", separator })} className={menuItem}>
          <FileText />
          {t("formats.csv")}
        </a>
      </MenuPanel>
    </>
  );
}

const notFilters = ["page", "size", "after", "before", "dialog", "find"];

/** Exports every page of the list that the URL describes. `list` is its name in `/api/v1/admin/…/export`. */
export function ExportMenu({ list }: { list: string }) {
  const { t } = useTranslation("exports");
  const filters = [...useSearchParams()[0]].filter(([name]) => !notFilters.includes(name));
  if (!useCan()("customers:export")) return null;
  return <DownloadMenu label={t("export")} path={`/api/v1/admin/${list}/export`} filters={filters} />;
}
