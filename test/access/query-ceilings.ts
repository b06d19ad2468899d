import { db } from "../support/people";

/** The most statements that one loader may send, the look-up of its session included. */
const usualCeiling = 22;

/** Pages that need more, whatever their tab or dialog. */
const ceilings = {
  "/admin/customers/:contactId": 46,
  "/admin/workflows/:workflowId/dry-run": 32,
  "/admin/workflows/:workflowId/runs": 31,
  "/admin/chat/:chatId": 30,
  "/app": 30,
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
