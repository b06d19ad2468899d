import { and, desc, eq, inArray, isNotNull, lt, notExists } from "drizzle-orm";
import { only } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { proceedings } from "~db/schema/proceedings";
import { users } from "~db/schema/users";
import { subquery } from "~db/sql";
import type { Actor } from "~/access/actor";
import { listActors } from "~/access/load-actor.server";
import { today } from "~/access/operation.server";
import { acceptContract, recordPaperSignature } from "~/features/contracts/accept-contract.server";
import { cancelContract } from "~/features/contracts/close-contract.server";
import { draftContract } from "~/features/contracts/drafts/drafts.server";
import { addFee } from "~/features/contracts/drafts/lines.server";
import { getContract } from "~/features/contracts/get-contract.server";
import { sendContract } from "~/features/contracts/send-contract.server";
import { saveBillingDetails } from "~/features/contracts/texts/billing-details.server";
import { saveText, standardTexts } from "~/features/contracts/texts/texts.server";
import { uploadProof } from "~/features/payments/proofs.server";
import { recordPayment } from "~/features/payments/record-payment.server";
import { saveCategory } from "~/features/products/categories.server";
import { saveProduct } from "~/features/products/products.server";
import { addDays, daysFrom } from "~/platform/days";
import { writeLetter } from "./specimens";
import type { Stage } from "./stage";

const temporary = { es: "Estadía temporal", en: "Temporary stay", fr: "Séjour temporaire" };
const permanent = { es: "Inmigración", en: "Immigration", fr: "Immigration" };

/** In the order of the demo's proceeding templates. The fees are examples, not the authority's current ones. */
const services = [
  {
    names: { es: "Permiso de estudios", en: "Study permit", fr: "Permis d’études" },
    category: temporary,
    price: 4_500_000,
    fee: 150,
  },
  {
    names: { es: "Residencia permanente", en: "Permanent residence", fr: "Résidence permanente" },
    category: permanent,
    price: 9_800_000,
    fee: 1525,
  },
  {
    names: { es: "Visa de visitante", en: "Visitor visa", fr: "Visa de visiteur" },
    category: temporary,
    price: 1_200_000,
    fee: 100,
  },
  {
    names: { es: "Consulta de una hora", en: "One-hour consultation", fr: "Consultation d’une heure" },
    category: permanent,
    price: 250_000,
    fee: 0,
  },
];

interface Offer {
  productId: string;
  templateId?: string;
  fee: number;
}

/** A price list, and contracts in every state around today. Those of customers take over their proceedings. */
export async function buildMoney(
  stage: Stage,
  admin: Actor,
  templateIds: string[],
  contactIds: string[],
): Promise<void> {
  const { db, now } = stage.services;
  const offers = await buildPriceList(stage, admin, templateIds);

  const cases = await db
    .select({ proceeding: proceedings, contact: contacts })
    .from(proceedings)
    .innerJoin(contacts, eq(contacts.id, proceedings.contactId))
    .where(
      and(
        eq(proceedings.status, "open"),
        inArray(contacts.id, contactIds),
        lt(proceedings.openedAt, daysFrom(now(), -5)),
      ),
    )
    .orderBy(proceedings.number);

  for (const [place, { proceeding, contact }] of cases.entries()) {
    const age = Math.floor((now().getTime() - proceeding.openedAt.getTime()) / 86_400_000);
    // A day later, since an hour of the same day could fall before the contact was met.
    stage.goBack(Math.max(age - 1, 0));
    const deal = await draft(
      stage,
      contact,
      only(offers.filter(({ templateId }) => templateId === proceeding.templateId)),
    );
    await sign(stage, deal, contact.name, place % 4 === 2);
    await pay(stage, deal, place % 3 === 1 ? 1 : 3);
  }
  await courtLeads(stage, only(offers));
}

async function buildPriceList(stage: Stage, admin: Actor, templateIds: string[]): Promise<Offer[]> {
  stage.goBack(400);
  await saveText(stage.as(admin), { name: "Contrato de asesoría", bodies: standardTexts });
  await saveBillingDetails(stage.as(admin), {
    paymentInstructions: {
      es: "Banco de Ejemplo, cuenta de ahorros 000-000000-00. Escriba el número del contrato en la descripción.",
      en: "Banco de Ejemplo, savings account 000-000000-00. Put the contract’s number in the description.",
      fr: "Banco de Ejemplo, compte d’épargne 000-000000-00. Indiquez le numéro du contrat dans la description.",
    },
  });

  const offers: Offer[] = [];
  for (const names of [temporary, permanent]) {
    const { categoryId } = await saveCategory(stage.as(admin), { names });
    for (const [place, { category, fee, ...product }] of services.entries()) {
      if (category !== names) continue;
      const templateId = templateIds[place];
      const { productId } = await saveProduct(stage.as(admin), {
        ...product,
        categoryId,
        templateId,
        taxRate: 19,
      });
      offers.push({ productId, templateId, fee });
    }
  }
  return offers;
}

interface Deal {
  contractId: string;
  adviser: Actor;
  customer?: Actor;
}

async function draft(
  stage: Stage,
  contact: typeof contacts.$inferSelect,
  { productId, fee }: Offer,
): Promise<Deal> {
  const { db } = stage.services;
  const adviser = only(await listActors(db, eq(users.id, contact.assignedTo ?? "")));
  const [customer] = await listActors(db, eq(users.contactId, contact.id));

  const context = stage.as(adviser);
  const { contractId } = await draftContract(context, {
    contactId: contact.id,
    productId,
    count: 3,
    firstDueOn: addDays(today(context), 1),
  });
  await addFee(stage.as(adviser), {
    contractId,
    name: "Derechos de la solicitud",
    amount: fee,
    currency: "CAD",
  });
  return { contractId, adviser, customer };
}

async function sign(
  stage: Stage,
  { contractId, adviser, customer }: Deal,
  signerName: string,
  isOnPaper: boolean,
) {
  if (customer && !isOnPaper) {
    await sendContract(stage.as(adviser), { contractId });
    await acceptContract(stage.as(customer), { contractId, signerName, agrees: true });
  } else {
    const context = stage.as(adviser);
    await recordPaperSignature(context, { contractId, signerName, signedOn: today(context) });
  }
}

/** Pays up to `count` of the instalments that have fallen due. Some of those who are late send a receipt. */
async function pay(stage: Stage, { contractId, adviser, customer }: Deal, count: number): Promise<void> {
  const { now, files } = stage.services;
  const { instalments, contact } = await getContract(stage.as(adviser), { contractId });

  for (const { id: instalmentId, number, dueOn, amount } of instalments) {
    const daysAgo = Math.floor((now().getTime() - Date.parse(dueOn)) / 86_400_000);
    if (daysAgo < 4) return;

    if (number <= count) {
      stage.goBack(daysAgo);
      const reference = String(stage.between(100_000, 999_999));
      await recordPayment(stage.as(adviser), {
        contractId,
        amount: Number(amount),
        method: "transfer",
        reference,
      });
    } else if (customer && number === count + 1 && stage.chance(50)) {
      stage.goBack(4);
      const file = await writeLetter(files, "Comprobante de transferencia", contact.name);
      await uploadProof(stage.as(customer), { contractId, instalmentId, file });
    }
  }
}

/** One contract that was cancelled, one that waits, and a draft. A lead who can sign in is left alone. */
async function courtLeads(stage: Stage, offer: Offer): Promise<void> {
  const { db, now } = stage.services;
  const hasAccount = subquery.select().from(users).where(eq(users.contactId, contacts.id));
  const leads = await db
    .select()
    .from(contacts)
    .where(
      and(
        eq(contacts.type, "lead"),
        isNotNull(contacts.assignedTo),
        lt(contacts.createdAt, daysFrom(now(), -10)),
        notExists(hasAccount),
      ),
    )
    .orderBy(desc(contacts.createdAt))
    .limit(3);

  for (const [place, lead] of leads.entries()) {
    stage.goBack(8 - 2 * place);
    const { contractId, adviser } = await draft(stage, lead, offer);
    if (place < 2) await sendContract(stage.as(adviser), { contractId });
    if (place < 1)
      await cancelContract(stage.as(adviser), { contractId, reason: "Decidió aplazar el viaje un año." });
  }
}
