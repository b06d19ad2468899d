import { z } from "zod";
import { authorize } from "~/access/actor";
import { asUnchecked, type Operation, type Visit } from "~/access/operation.server";
import { listProducts, productView } from "~/features/products/products.server";
import { defineCall, type AnyCall } from "~/http/calls/define.server";
import { pageOf } from "~/platform/paging/fields.server";
import { acceptContract, recordPaperSignature } from "./accept-contract.server";
import { cancelContract, completeContract } from "./close-contract.server";
import { discardDraft, draftContract, updateDraft } from "./drafts/drafts.server";
import { addFee, addLine, removeFee, removeLine, updateLine } from "./drafts/lines.server";
import { contractView, getContract, type ContractView } from "./get-contract.server";
import { rescheduleInstalments, setInstalments, splitTotal } from "./instalments.server";
import { listContracts, listOwnContracts } from "./list-contracts.server";
import { downloadContract, downloadEvidence, downloadSignedCopy } from "./papers/downloads.server";
import { sendContract } from "./send-contract.server";
import { contractSummary } from "./views.server";

const forStaff = "/api/v1/admin/contracts";
const forBoth = "/api/v1/contracts";

/** A command whose call answers with the contract as it left it. */
function changing(method: AnyCall["method"], path: string, summary: string, command: Operation): AnyCall {
  async function run(visit: Visit, input?: Record<string, unknown>): Promise<ContractView> {
    authorize(visit.actor, "contracts:list");
    const made = (await command(visit, input)) as { contractId: string } | undefined;
    return getContract(visit, asUnchecked({ ...input, ...made }));
  }
  const operation = Object.assign(run, { needs: command.needs, input: command.input });
  return defineCall({ method, path, summary, operation, output: contractView });
}

const one = `${forStaff}/{contractId}`;

export const contractCalls = [
  defineCall({
    method: "GET",
    path: "/api/v1/admin/products",
    summary: "The firm's services and their prices",
    operation: listProducts,
    output: z.array(productView),
  }),
  defineCall({
    method: "GET",
    path: forStaff,
    summary: "List and search contracts",
    operation: listContracts,
    output: pageOf(contractSummary),
  }),
  defineCall({
    method: "GET",
    path: one,
    summary: "A contract, with its lines, fees and instalments",
    operation: getContract,
    output: contractView,
  }),
  changing("POST", forStaff, "Draft a contract", draftContract),
  changing("PATCH", one, "Change a draft's language, text or discount", updateDraft),
  changing("POST", `${one}/lines`, "Add a line to a draft", addLine),
  changing("PATCH", `${one}/lines/{lineId}`, "Change a line of a draft", updateLine),
  changing("DELETE", `${one}/lines/{lineId}`, "Remove a line from a draft", removeLine),
  changing("POST", `${one}/fees`, "List a government fee in a draft", addFee),
  changing("DELETE", `${one}/fees/{feeId}`, "Remove a government fee from a draft", removeFee),
  changing("POST", `${one}/split`, "Split a draft's total into equal monthly instalments", splitTotal),
  changing("PUT", `${one}/instalments`, "Set a draft's instalments one by one", setInstalments),
  changing("POST", `${one}/send`, "Send a contract, which fixes its terms", sendContract),
  {
    ...changing(
      "POST",
      `${one}/paper-signature`,
      "Record that a contract was signed on paper",
      recordPaperSignature,
    ),
    body: { multipart: true as const },
  },
  changing("POST", `${one}/reschedule`, "Reschedule what is still owed", rescheduleInstalments),
  changing("POST", `${one}/complete`, "Complete a contract that is paid", completeContract),
  changing("POST", `${one}/cancel`, "Cancel a contract", cancelContract),
  defineCall({
    method: "DELETE",
    path: one,
    summary: "Discard a draft",
    operation: discardDraft,
    output: z.literal(true),
  }),
  defineCall({
    method: "GET",
    path: forBoth,
    summary: "A customer's own contracts",
    operation: listOwnContracts,
    output: z.array(contractSummary),
  }),
  defineCall({
    method: "GET",
    path: `${forBoth}/{contractId}`,
    summary: "One of a customer's contracts",
    operation: getContract,
    output: contractView,
  }),
  changing("POST", `${forBoth}/{contractId}/accept`, "Accept a contract as its customer", acceptContract),
  defineCall({
    method: "GET",
    path: `${forBoth}/{contractId}/pdf`,
    summary: "A contract's PDF, exactly as it was sent",
    operation: downloadContract,
    output: "file",
  }),
  defineCall({
    method: "GET",
    path: `${forBoth}/{contractId}/evidence`,
    summary: "An accepted contract's PDF, with its evidence page",
    operation: downloadEvidence,
    output: "file",
  }),
  defineCall({
    method: "GET",
    path: `${forBoth}/{contractId}/signed-copy`,
    summary: "The scan of a contract that was signed on paper",
    operation: downloadSignedCopy,
    output: "file",
  }),
];
