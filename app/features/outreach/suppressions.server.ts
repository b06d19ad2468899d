import { and, eq, like, or, sql } from "drizzle-orm";
import { z } from "zod";
import { suppressions } from "~db/schema/outreach";
import { containing, holdsText } from "~db/sql";
import { defineOperation, type Context } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { upload } from "~/platform/files/upload.server";
import { anyText, id, optional, text } from "~/platform/input/fields.server";
import { pagingFields } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { compact, fold } from "~/platform/words";
import { readAddress, readAddresses, type Address } from "./read-addresses.server";

const needs = "campaigns:manage";
const note = optional(text(200));

export const listSuppressions = defineOperation({
  needs,
  input: z.object({ ...pagingFields, q: optional(anyText(200)) }),

  async run({ db }, { q, ...paging }) {
    const where = q
      ? or(
          like(suppressions.matchKey, `email:${containing(fold(q))}`),
          compact(q) ? like(suppressions.matchKey, `phone:%${compact(q)}%`) : undefined,
          holdsText(suppressions.note, q),
        )
      : undefined;
    const page = await paginate(db, {
      paging,
      order: { key: suppressions.createdAt, id: suppressions.id, descending: true },
      select: (within) => db.select().from(suppressions).where(and(where, within)),
      placeOf: (row) => [row.createdAt, row.id],
    });
    return mapPage(page, (row) => ({
      id: row.id,
      value: row.value,
      note: row.note,
      at: row.createdAt.toISOString(),
    }));
  },
});

function suppress(context: Context, addresses: Address[], why: string | null) {
  return transact(context.db, async (tx) => {
    const { count: added } =
      await tx.execute(sql`insert into ${suppressions} (id, match_key, value, note, created_at)
      select gen_random_uuid(), "matchKey", value, ${why}, ${context.now().toISOString()}
      from json_to_recordset(${JSON.stringify(addresses)}::text::json) as given ("matchKey" text, value text)
      on conflict do nothing`);
    if (added > 0) await recordEvent(tx, context, { type: "outreach.suppressed", total: added });
    return { added, repeated: addresses.length - added };
  });
}

export const addSuppressions = defineOperation({
  needs,
  input: z.object({ addresses: text(20_000).describe("Emails and phones, one a line"), note }),

  async run(context, input) {
    const lines = input.addresses.split(/[\n,;]/).map((line) => line.trim());
    const addresses = lines.filter(Boolean).map((line) => {
      const address = readAddress(line, context.firm);
      if (!address) throw invalidField("addresses", "outreach.notAnAddress", { value: line.slice(0, 80) });
      return address;
    });
    return suppress(context, addresses, input.note ?? null);
  },
});

/** The file itself is not kept. */
export const loadSuppressions = defineOperation({
  needs,
  input: z.object({ file: upload, note }),

  async run(context, { file, note: why }) {
    const { addresses, rowsWithNone } = await readAddresses(context, file);
    if (addresses.length === 0) throw invalidField("file", "outreach.noAddresses", { name: file.name });
    const counts = await suppress(context, addresses, why ?? file.name);
    await context.files.remove(file.bytes.storageKey);
    return { ...counts, rowsWithNone };
  },
});

export const removeSuppression = defineOperation({
  needs,
  input: z.object({ suppressionId: id }),

  run: (context, { suppressionId }) =>
    transact(context.db, async (tx) => {
      const { count } = await tx.delete(suppressions).where(eq(suppressions.id, suppressionId));
      if (count > 0) await recordEvent(tx, context, { type: "outreach.unsuppressed" });
    }),
});
