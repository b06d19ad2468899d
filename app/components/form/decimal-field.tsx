import { countDecimals, formatDecimal, type Decimal } from "~/platform/numbers";
import { useRootData } from "~/shell/root-data";
import type { FieldProps } from "./field";
import { TextField } from "./fields";

/** Fifty cents are `0,50`, not `0,5`. */
const write = (value: Decimal, locale: string): string =>
  formatDecimal(value, locale) + (countDecimals(value) === 1 ? "0" : "");

/** An amount or a rate, in the firm's notation. A number input would follow the browser's. */
export function DecimalField({ initial, ...field }: FieldProps & { initial?: Decimal | null }) {
  const { locale } = useRootData().firm;
  return <TextField {...field} inputMode="decimal" initial={initial && write(initial, locale)} />;
}
