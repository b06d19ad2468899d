import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { lockName } from "~db/locks";
import { todos } from "~db/schema/todos";
import type { Context } from "~/access/operation.server";
import { id, wholeNumber } from "~/platform/input/fields.server";
import { transact } from "~/platform/transact.server";
import { listAllTodos } from "./list-todos.server";
import { define } from "./records.server";

export const mostTodos = 2000;

/** Renumbers the caller's list from 0. One rearrangement waits for another. */
export async function rearrange(
  tx: Transaction,
  { actor }: Context,
  arrange: (ids: string[]) => string[] | Promise<string[]>,
): Promise<void> {
  await lockName(tx, `todos ${actor.userId}`);
  const own = await tx
    .select({ id: todos.id })
    .from(todos)
    .where(eq(todos.ownerId, actor.userId))
    .orderBy(todos.order, todos.id);
  const arranged = await arrange(own.map((row) => row.id));
  await tx.execute(sql`
    update ${todos} set "order" = place - 1
    from jsonb_array_elements_text(${JSON.stringify(arranged)}::text::jsonb) with ordinality as wanted (id, place)
    where ${todos.id} = wanted.id::uuid and ${todos.order} <> place - 1`);
}

/** Those left out of the list follow it, as they stood. */
export const orderTodos = define({
  input: z.object({ tasks: z.array(z.looseObject({ id })).max(2 * mostTodos) }),

  async run(context, { tasks }) {
    await transact(context.db, (tx) =>
      rearrange(tx, context, (ids) => {
        const own = new Set(ids);
        return [...new Set([...tasks.map((task) => task.id).filter((each) => own.has(each)), ...ids])];
      }),
    );
    return listAllTodos(context);
  },
});

export const moveTodo = define({
  input: z.object({ id, position: wholeNumber(1, mostTodos) }),

  run: (context, { id, position }) =>
    transact(context.db, (tx) =>
      rearrange(tx, context, (ids) =>
        ids.includes(id) ? ids.filter((each) => each !== id).toSpliced(position - 1, 0, id) : ids,
      ),
    ),
});
