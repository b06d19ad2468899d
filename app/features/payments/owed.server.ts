import type { Database } from "~db/client.server";
import {
  owedOn,
  readInstalments,
  requireStatus,
  type ContractRow,
  type Instalment,
} from "~/features/contracts/records.server";
import { conflict, found } from "~/platform/refusal";

/** The instalment that a customer sets out to pay. */
export async function findOwedInstalment(
  db: Database,
  contract: ContractRow,
  instalmentId: string,
): Promise<Instalment> {
  requireStatus(contract, "accepted");
  const instalment = found((await readInstalments(db, contract.id)).filter(({ id }) => id === instalmentId));
  if (owedOn(instalment) === 0n) throw conflict("payments.alreadyPaid");
  return instalment;
}
