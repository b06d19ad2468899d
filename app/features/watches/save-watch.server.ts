import { only } from "~db/client.server";
import { watches, watchFollowers } from "~db/schema/watches";
import { defineOperation, type Context } from "~/access/operation.server";
import { minutesFrom } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { failWith, optional, text, wholeNumber } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { fetchSource, readAnswer } from "./reading/read-source.server";
import { healthy, lockWatch, nextCheckAfter, oneWatch, selectWatch, updateWatch } from "./records.server";
import { intervals } from "./schedule";
import { addSnapshot } from "./snapshots.server";
import { refuseSource, sourceFields, toSource } from "./source-fields.server";

const allowedMinutes: number[] = Object.values(intervals);

const watchFields = sourceFields.extend({
  name: optional(text(200)),
  everyMinutes: wholeNumber(1).refine(
    (minutes) => allowedMinutes.includes(minutes),
    failWith("watches.interval"),
  ),
});

/** What is saved has been read once, so a watch starts out working, and from what its maker saw. */
async function readStart(context: Context, fields: Parameters<typeof toSource>[0]) {
  const source = toSource(fields);
  const { title, lines, ...reading } = await fetchSource(context, source)
    .then((answer) => readAnswer(answer, source))
    .catch(refuseSource(fields));
  const selector = reading.kind === "page" ? source.selector : null;
  return { title, lines, values: { ...source, ...reading, ...healthy, selector } };
}

export const createWatch = defineOperation({
  needs: ["watches:list", "watches:manage"],
  input: watchFields,

  async run(context, { name, everyMinutes, ...fields }) {
    const { title, lines, values } = await readStart(context, fields);
    const { userId } = context.actor;
    const now = context.now();

    return transact(context.db, async (tx) => {
      const named = { name: name ?? (title || new URL(fields.url).host), createdBy: userId, createdAt: now };
      const timed = { everyMinutes, checkedAt: now, dueAt: minutesFrom(now, everyMinutes) };
      const { id: watchId } = only(
        await tx
          .insert(watches)
          .values({ ...values, ...named, ...timed })
          .returning(),
      );
      await addSnapshot(tx, { watchId, lines, takenAt: now });
      await tx.insert(watchFollowers).values({ watchId, userId });
      await recordEvent(tx, context, { type: "watch.saved", watchId });
      return { watchId };
    });
  },
});

/** Another address or part gives a new starting point, and no change. Other edits contact nobody. */
export const editWatch = defineOperation({
  needs: ["watches:list", "watches:manage"],
  input: watchFields.extend(oneWatch.shape),

  async run(context, { watchId, name, everyMinutes, ...fields }) {
    const before = found(await selectWatch(context.db, watchId));
    const { url, selector } = toSource(fields);
    const start =
      url === before.url && selector === before.selector ? null : await readStart(context, fields);

    return transact(context.db, async (tx) => {
      const watch = await lockWatch(tx, watchId);
      const now = context.now();
      const values = {
        name: name ?? watch.name,
        everyMinutes,
        ...(start && { ...start.values, checkedAt: now }),
      };
      const after = { ...watch, ...values };
      await updateWatch(tx, watchId, {
        ...values,
        dueAt: watch.dueAt && nextCheckAfter(after.checkedAt ?? now, after),
      });
      if (start) await addSnapshot(tx, { watchId, lines: start.lines, takenAt: now });
      await recordEvent(tx, context, { type: "watch.saved", watchId });
      return { watchId };
    });
  },
});
