import { db } from "../support/people";

/** The most statements that one loader may send, the look-up of its session included. */
const usualCeiling = 100;

/** Pages that need more, whatever their tab or dialog. */
const ceilings = {
};

export const ceilingOf = (key) => ceilings[key.split("?")[0]] ?? usualCeiling;

export async function countStatements(work) {
  const { options } = db.$client;
  let count = 0;
  // The driver reads its types whenever it opens a connection, which is no page's doing.
  options.debug = (_connection, text) => (count += text.includes("pg_catalog.pg_type") ? 0 : 1);
  try {
    await work();
  } finally {
    options.debug = false;
  }
  return count;
}
