import { sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { Transaction } from "./client.server";

interface Move {
  sourceId: string;
  targetId: string;
}

// `column.name` is as the schema spells it, which is not yet snake case.
const nameOf = ({ name }: AnyPgColumn) => sql.identifier(name.replace(/[A-Z]/g, "_$&").toLowerCase());

/** Makes the rows that name one id in a column name the other. */
export async function repoint(tx: Transaction, { sourceId, targetId }: Move, ...columns: AnyPgColumn[]) {
  for (const column of columns)
    await tx.execute(
      sql`update ${column.table} set ${nameOf(column)} = ${targetId} where ${column} = ${sourceId}`,
    );
}

/** The same for a table of pairs, in which a row that the target already has is dropped. */
export async function repointPairs(tx: Transaction, move: Move, column: AnyPgColumn, other: AnyPgColumn) {
  await tx.execute(sql`delete from ${column.table} where ${column} = ${move.sourceId}
    and ${other} in (select ${other} from ${column.table} where ${column} = ${move.targetId})`);
  await repoint(tx, move, column);
}
