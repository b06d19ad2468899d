import { Link, useSearchParams } from "@remix-run/react";
import { Package } from "lucide-react";
import { Fragment } from "react";
import { useTranslation } from "react-i18next";
import { Amount } from "~/components/amount";
import { SortableHead } from "~/components/list/sortable-head";
import { Badge } from "~/components/ui/badge";
import { Table, TableCell, TableRow } from "~/components/ui/table";
import { useSearchLink } from "~/components/use-search-link";
import type { Page } from "~/platform/paging/page";
import type { ItemView } from "../records.server";
import { ItemForm, type Choices } from "./item-form";

/** A hidden column would still take its share under the open row's span, so it is also given no width. */
const narrowable =
  "w-36 tabular-nums max-md:invisible max-md:w-0 max-md:p-0! max-md:text-[0px] max-md:*:hidden";

export function ItemTable({ page, choices }: { page: Page<ItemView>; choices: Choices }) {
  const { t } = useTranslation("inventory");
  const linkTo = useSearchLink();
  const openedId = useSearchParams()[0].get("item");
  return (
    <Table
      head={
        <>
          <SortableHead sortBy="name" byDefault="asc">
            {t("name")}
          </SortableHead>
          <SortableHead sortBy="sku" className={narrowable}>
            {t("sku")}
          </SortableHead>
          <SortableHead sortBy="price" className="w-34 sm:w-44">
            {t("price")}
          </SortableHead>
          <SortableHead sortBy="stock" className={narrowable}>
            {t("stock")}
          </SortableHead>
          <SortableHead sortBy="active" className={narrowable}>
            {t("status")}
          </SortableHead>
        </>
      }
    >
      {page.content.map((item) => {
        const { id, name, sku, thumbnail, price, currency, stock, active } = item;
        const isOpen = id === openedId;
        return (
          <Fragment key={id}>
            <TableRow>
              <TableCell className="pr-0!">
                <div className="flex items-center gap-3">
                  {thumbnail ? (
                    <img
                      src={thumbnail}
                      alt=""
                      loading="lazy"
                      className="size-10 shrink-0 rounded-md border object-cover"
                    />
                  ) : (
                    <Package className="size-10 rounded-md bg-muted p-2.5 text-muted-foreground" />
                  )}
                  <Link
                    to={linkTo({ item: isOpen ? null : id, page: page.number })}
                    replace
                    preventScrollReset
                    aria-expanded={isOpen}
                    className="min-w-0 font-medium after:absolute after:inset-0"
                  >
                    {name}
                  </Link>
                </div>
              </TableCell>
              <TableCell className={narrowable}>{sku}</TableCell>
              <TableCell className="wrap-anywhere *:whitespace-normal! max-sm:px-2! max-sm:text-xs">
                {price !== null && <Amount value={String(price)} currency={currency} />}
              </TableCell>
              <TableCell className={narrowable}>{stock}</TableCell>
              <TableCell className={narrowable}>
                <Badge tone={active ? "success" : "neutral"}>{t(active ? "active" : "inactive")}</Badge>
              </TableCell>
            </TableRow>
            {isOpen && (
              <tr>
                <td colSpan={5} className="bg-muted/40 p-4">
                  <ItemForm item={item} choices={choices} />
                </td>
              </tr>
            )}
          </Fragment>
        );
      })}
    </Table>
  );
}
