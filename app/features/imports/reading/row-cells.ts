import type { Column, ImportField } from "../plan";
import type { Remark } from "../remarks.server";
import { isGarbled } from "./garbled";
import { Unreadable } from "./unreadable";

/** What people and programs write in a cell that has nothing to say. "Na" may be someone's name. */
const placeholder =
  /^([-–—.?0]+|#?n\/a|n[./][ad]\.?|s\/[dn]|null|none|ningun[oa]|no (tiene|aplica|registra)|sin (datos?|correo)|aucune?)$/i;
const notAvailable = /^(na|nan|nd)$/i;
const nameFields: ImportField[] = ["fullName", "firstName", "lastName"];

/** One row's cells by what they mean, with all that was found wrong in them. */
export class RowCells {
  readonly problems: Remark[] = [];
  private readonly filled = new Map<ImportField, { header: string; text: string }[]>();

  constructor(
    private readonly columns: Column[],
    cells: string[],
  ) {
    if (cells.slice(columns.length).some(Boolean)) this.problems.push({ code: "imports.extraCells" });

    for (const [index, { header, field }] of columns.entries()) {
      const text = cells[index];
      if (!field || !text || placeholder.test(text)) continue;
      if (notAvailable.test(text) && !nameFields.includes(field)) continue;
      if (isGarbled(text)) this.accept(field, new Unreadable("imports.garbled", text));
      this.filled.set(field, [...(this.filled.get(field) ?? []), { header, text }]);
    }
  }

  all(field: ImportField): string[] {
    return this.filled.get(field)?.map(({ text }) => text) ?? [];
  }

  /** Where several columns feed one text, each says which it is. */
  labelled(field: ImportField): string[] {
    const isOneOfSeveral = this.columns.filter((column) => column.field === field).length > 1;
    return (
      this.filled
        .get(field)
        ?.map(({ header, text }) => (isOneOfSeveral && header ? `${header}: ${text}` : text)) ?? []
    );
  }

  one(field: ImportField): string {
    const [text = "", ...others] = new Set(this.all(field));
    if (others.length > 0)
      this.accept(field, new Unreadable("imports.twoValues", [text, ...others].join(" / ")));
    return text;
  }

  read<Value>(field: ImportField, reader: (text: string) => Value | Unreadable): Value | null {
    const text = this.one(field);
    return text ? this.accept(field, reader(text)) : null;
  }

  /** The value, or null once its problem has been noted. */
  accept<Value>(field: ImportField, value: Value | Unreadable): Value | null {
    if (!(value instanceof Unreadable)) return value;
    this.problems.push({ ...value.reason, field });
    return null;
  }
}
