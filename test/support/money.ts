import { createContact } from "~/features/contacts/create-contact.server";
import { acceptContract } from "~/features/contracts/accept-contract.server";
import { draftContract } from "~/features/contracts/drafts/drafts.server";
import { getContract } from "~/features/contracts/get-contract.server";
import { sendContract } from "~/features/contracts/send-contract.server";
import { saveProduct } from "~/features/products/products.server";
import { aDocumentType, aTemplate } from "./cases";
import { anAdministrator, aStaffMember, portalUserOf } from "./people";

/** An adviser's Spanish-speaking lead, with a portal account and a draft of three instalments from 15 March. */
export async function aDraft(product = {}) {
  const admin = await anAdministrator();
  const adviser = await aStaffMember();
  const templateId = await aTemplate(admin, [["Gather", { typeId: await aDocumentType(admin) }], ["File"]]);
  const names = { es: "Residencia permanente", en: "Permanent residence" };
  const { productId } = await saveProduct(admin, {
    names,
    price: "9.800.000",
    taxRate: "19",
    templateId,
    ...product,
  });

  const person = { firstName: "Ángela", lastName: "Muñoz", type: "lead", language: "es" };
  const { id: contactId } = await createContact(adviser, person);
  const customer = await portalUserOf(adviser, contactId);
  const { contractId } = await draftContract(adviser, {
    contactId,
    productId,
    count: 3,
    firstDueOn: "15/03/2026",
  });
  const read = () => getContract(adviser, { contractId });

  return { admin, adviser, customer, contactId, contractId, productId, templateId, read };
}

export async function aSentContract(product = {}) {
  const deal = await aDraft(product);
  await sendContract(deal.adviser, deal);
  return deal;
}

export const accept = ({ customer, contractId }) =>
  acceptContract(customer, { contractId, signerName: "Ángela Muñoz", agrees: true });

/** COP 900.000, in three instalments of 300.000. */
export async function anAcceptedContract(product = {}) {
  const deal = await aSentContract({ price: "900.000", taxRate: "0", ...product });
  await accept(deal);
  return { ...deal, instalmentIds: (await deal.read()).instalments.map(({ id }) => id) };
}

/** The code that a command is refused with: its field's, if it names one. */
export const refusalOf = (attempt) =>
  attempt.then(
    () => "accepted",
    (refusal) => Object.values(refusal.details?.fields ?? {})[0]?.code ?? refusal.code ?? refusal,
  );
