import { useLocation } from "@remix-run/react";
import { Archive, ArchiveRestore, Pencil, Trash2 } from "lucide-react";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { Amount, usePercent } from "~/components/amount";
import { Actions, MenuAction } from "~/components/form/actions";
import { FormDialog, MenuDialogLink } from "~/components/form/dialog";
import { Badge } from "~/components/ui/badge";
import { Menu } from "~/components/ui/menu";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import { localize } from "~/i18n/languages";
import { useRootData } from "~/shell/root-data";
import type { ProductView } from "../products.server";

export function ProductTable({ products }: { products: ProductView[] }) {
  const { t } = useTranslation(["products", "common"]);
  const { hash } = useLocation();

  // A browser gives the focus to the row that the address names. The router only scrolls to it.
  useEffect(() => document.getElementById(hash.slice(1))?.focus(), [hash]);

  const head = (
    <>
      <TableHead>{t("name")}</TableHead>
      <TableHead from="lg" className="w-48">
        {t("category")}
      </TableHead>
      <TableHead from="md" className="w-56">
        {t("template")}
      </TableHead>
      <TableHead className="w-32 text-right max-sm:px-0 sm:w-44">{t("price")}</TableHead>
      <TableHead className="w-14">
        <span className="sr-only">{t("common:moreActions")}</span>
      </TableHead>
    </>
  );

  return (
    <Table head={head}>
      {products.map((product) => (
        <ProductRow key={product.id} product={product} />
      ))}
    </Table>
  );
}

function ProductRow({ product }: { product: ProductView }) {
  const { t } = useTranslation(["products", "common"]);
  const { language } = useRootData();
  const percent = usePercent();
  const { id: productId, name, taxRate, isArchived } = product;

  return (
    <TableRow id={productId}>
      <TableCell>
        <p className="flex flex-wrap items-center gap-x-2 font-medium">
          <span className="min-w-0">{name}</span>
          {isArchived && <Badge tone="warning">{t("common:retired")}</Badge>}
        </p>
        <p className="line-clamp-2 text-xs text-muted-foreground">
          {localize(product.descriptions, language)}
        </p>
      </TableCell>
      <TableCell from="lg" className="truncate">
        {product.category?.name}
      </TableCell>
      <TableCell from="md" className="truncate">
        {product.template?.name ?? <span className="text-muted-foreground">{t("noTemplate")}</span>}
      </TableCell>
      <TableCell className="text-right max-sm:px-0">
        <Amount value={product.price} currency={product.currency} />
        <p className="text-xs text-muted-foreground">
          {taxRate === "0" ? t("noTax") : t("plusTax", { rate: percent(taxRate) })}
        </p>
      </TableCell>
      <td className="pr-2">
        <Actions about={{ productId, retired: String(!isArchived) }}>
          <Menu label={t("common:actionsFor", { name })}>
            <MenuDialogLink dialog={`edit.${productId}`}>
              <Pencil />
              {t("common:edit")}
            </MenuDialogLink>
            <MenuAction intent="retire">
              {isArchived ? <ArchiveRestore /> : <Archive />}
              {t(isArchived ? "common:useAgain" : "common:retire")}
            </MenuAction>
            <MenuDialogLink dialog={`delete.${productId}`}>
              <Trash2 />
              {t("common:delete")}
            </MenuDialogLink>
          </Menu>
        </Actions>
        <FormDialog
          name={`delete.${productId}`}
          intent="delete"
          about={{ productId }}
          title={t("common:removeNamed", { name })}
          description={t("common:cannotBeUndone")}
          submit={t("common:delete")}
          isDestructive
        />
      </td>
    </TableRow>
  );
}
