import { describe, expect, test } from "vitest";
import { createContact } from "~/features/contacts/create-contact.server";
import { updateContact } from "~/features/contacts/update-contact.server";
import { saveProduct } from "~/features/products/products.server";
import { retireTemplate } from "~/features/templates/edit-template.server";
import { aDraft, refusalOf } from "../../../../test/support/money";
import { anAdministrator } from "../../../../test/support/people";
import { getContract } from "../get-contract.server";
import { setInstalments, splitTotal } from "../instalments.server";
import { listOwnContracts } from "../list-contracts.server";
import { sendContract } from "../send-contract.server";
import { deleteText, saveText, standardTexts } from "../texts/texts.server";
import { previewDraft } from "./compose.server";
import { discardDraft, draftContract, updateDraft } from "./drafts.server";
import { addFee, addLine, removeLine, updateLine } from "./lines.server";

const amountsOf = ({ instalments }) => instalments.map(({ amount }) => amount);

describe("a draft's amounts", () => {
  test("COP 1.000.000 in three instalments is whole pesos that add up exactly, and it saves", async () => {
    const deal = await aDraft({ price: "1.000.000", taxRate: "" });
    await sendContract(deal.adviser, deal);

    expect(await deal.read()).toMatchObject({
      status: "sent",
      total: "1000000",
      instalments: [
        { dueOn: "2026-03-15", amount: "333333" },
        { dueOn: "2026-04-15", amount: "333333" },
        { dueOn: "2026-05-15", amount: "333334" },
      ],
    });
  });

  test("equal instalments follow the lines and the discount, and a government fee stays apart", async () => {
    const { adviser, contractId, read } = await aDraft();
    await addLine(adviser, { contractId, name: "Traducción", quantity: "2", unitPrice: "100.000" });
    await updateDraft(adviser, { contractId, discount: "1.000.000" });
    await addFee(adviser, { contractId, name: "Biométricos", amount: "1.250,50", currency: "cad" });

    const contract = await read();
    expect(contract).toMatchObject({
      subtotal: "10000000",
      tax: "1675800",
      total: "10675800",
      fees: [{ amount: "1250.5", currency: "CAD" }],
    });
    expect(amountsOf(contract)).toEqual(["3558600", "3558600", "3558600"]);
  });

  test("instalments set one by one must add up, and are not overwritten when the total moves", async () => {
    const { adviser, contractId, read } = await aDraft({ price: "1.000", taxRate: "0" });
    const typed = (second) => ({
      contractId,
      "instalments.0.dueOn": "01/05/2026",
      "instalments.0.amount": "300",
      "instalments.1.dueOn": "01/04/2026",
      "instalments.1.amount": second,
      "instalments.2.dueOn": "",
      "instalments.2.amount": "",
    });
    expect(await refusalOf(setInstalments(adviser, typed("699")))).toBe("contracts.instalmentsShort");
    await setInstalments(adviser, typed("700"));
    await updateLine(adviser, { contractId, lineId: (await read()).lines[0].id, unitPrice: "900" });

    expect(amountsOf(await read())).toEqual(["700", "300"]);
    expect(await refusalOf(sendContract(adviser, { contractId }))).toBe("contracts.instalmentsOver");
  });

  test("what cannot be priced is refused, with its cause", async () => {
    const { admin, adviser, contractId } = await aDraft({ price: "10", taxRate: "0" });
    const { productId } = await saveProduct(admin, { names: { es: "Carta" }, price: "50", currency: "CAD" });

    expect(await refusalOf(addLine(adviser, { contractId, productId }))).toBe("contracts.priceNeeded");
    expect(await refusalOf(updateDraft(adviser, { contractId, discount: "11" }))).toBe(
      "contracts.discountTooLarge",
    );
    expect(await refusalOf(splitTotal(adviser, { contractId, count: 11, firstDueOn: "2026-04-01" }))).toBe(
      "contracts.tooManyInstalments",
    );
  });

  test("instalments keep their days when the only service is swapped for another", async () => {
    const { adviser, contractId, read } = await aDraft();
    await removeLine(adviser, { contractId, lineId: (await read()).lines[0].id });
    expect((await read()).instalments).toEqual([]);

    await addLine(adviser, { contractId, name: "Visa de estudios", unitPrice: "900.000" });
    expect((await read()).instalments).toMatchObject([
      { dueOn: "2026-03-15", amount: "300000" },
      { dueOn: "2026-04-15", amount: "300000" },
      { dueOn: "2026-05-15", amount: "300000" },
    ]);
  });

  test("instalments set one by one outlast a discount of everything", async () => {
    const { adviser, contractId, read } = await aDraft({ price: "1.000", taxRate: "0" });
    const instalments = [
      { dueOn: "2026-04-01", amount: "700" },
      { dueOn: "2026-06-20", amount: "300" },
    ];
    await setInstalments(adviser, { contractId, instalments });
    await updateDraft(adviser, { contractId, discount: "100%" });
    await updateDraft(adviser, { contractId, discount: null });
    expect((await read()).instalments).toMatchObject(instalments);
  });

  test("a service that is free has no instalments, and can be sent", async () => {
    const { adviser, contractId, read } = await aDraft();
    await updateDraft(adviser, { contractId, discount: "9.800.000" });
    await sendContract(adviser, { contractId });
    expect(await read()).toMatchObject({ status: "sent", total: "0", instalments: [] });
  });
});

describe("a draft's text", () => {
  test("takes the customer's name as text, and says which details are not on file", async () => {
    const { admin, adviser, contactId, contractId } = await aDraft();
    const bodies = { es: "<p>{{customer.name}}, {{customer.city}}, {{contract.firstDueOn}}</p>" };
    await updateDraft(adviser, { contractId, ...(await saveText(admin, { name: "Corto", bodies })) });
    await updateContact(adviser, { contactId, firstName: "<b>Ana</b>", lastName: "{{firm.name}}" });

    expect(await previewDraft(adviser, { contractId })).toMatchObject({
      terms: "<p>&lt;b>Ana&lt;/b> {{firm.name}}, —, 15 de marzo de 2026</p>",
      blanks: ["Customer’s city"],
    });
  });

  test("is refused on saving for an unknown variable, and the standard one is not", async () => {
    const { admin } = await aDraft();
    const save = (bodies) => refusalOf(saveText(admin, { name: "Texto", bodies }));
    expect([await save({ fr: "{{client.nom}}" }), await save({}), await save(standardTexts)]).toEqual([
      "editor.unknownVariable",
      "input.required",
      "accepted",
    ]);
  });

  test("is never sent in another language than the contract's, whose services follow it", async () => {
    const { admin, adviser, contractId, read } = await aDraft();
    const text = await saveText(admin, { name: "English only", bodies: { en: "We agree." } });
    await updateDraft(adviser, { contractId, ...text });
    expect(await refusalOf(sendContract(adviser, { contractId }))).toBe("contracts.noTextInLanguage");

    await updateDraft(adviser, { contractId, language: "en" });
    await sendContract(adviser, { contractId });
    expect(await read()).toMatchObject({ terms: "<p>We agree.</p>", services: ["Permanent residence"] });
    expect(await refusalOf(deleteText(admin, text))).toBe("contracts.textInUse");
  });
});

test("a draft is not sent with a proceeding that could not open, or with no service", async () => {
  const { admin, adviser, contractId, templateId, read } = await aDraft();
  await retireTemplate(admin, { templateId, retired: true });
  expect(await refusalOf(sendContract(adviser, { contractId }))).toBe("contracts.unusableTemplate");

  await removeLine(adviser, { contractId, lineId: (await read()).lines[0].id });
  expect(await refusalOf(sendContract(adviser, { contractId }))).toBe("contracts.noLines");
});

test("the customer never sees a draft, and discarding it leaves nothing", async () => {
  const { adviser, customer, contractId, read } = await aDraft();
  expect([await listOwnContracts(customer), await refusalOf(getContract(customer, { contractId }))]).toEqual([
    [],
    "input.notFound",
  ]);

  await discardDraft(adviser, { contractId });
  expect(await refusalOf(read())).toBe("input.notFound");
});

test("a draft warns of an instalment whose day has passed", async () => {
  const deal = await aDraft();
  expect((await previewDraft(deal.adviser, deal)).pastDueOn).toBeNull();
  await splitTotal(deal.adviser, { ...deal, count: 2, firstDueOn: "09/03/2026" });
  expect((await previewDraft(deal.adviser, deal)).pastDueOn).toBe("2026-03-09");
});

test("a discount typed as a percentage is that share of the subtotal, in whole pesos", async () => {
  const { adviser, contractId, read } = await aDraft({ price: "1.000.001" });
  await updateDraft(adviser, { contractId, discount: "12,5 %" });
  expect((await read()).discount).toBe("125000");
  expect(await refusalOf(updateDraft(adviser, { contractId, discount: "101%" }))).toBe("input.tooLarge");
});

test("a schedule for a draft with no product is refused, and spends no number", async () => {
  const admin = await anAdministrator();
  const { id: contactId } = await createContact(admin, { firstName: "Ana" });
  const draftOne = async () => (await getContract(admin, await draftContract(admin, { contactId }))).number;
  const first = await draftOne();

  expect([
    await refusalOf(draftContract(admin, { contactId, count: 3 })),
    await refusalOf(draftContract(admin, { contactId, firstDueOn: "15/02/2031" })),
  ]).toEqual(["contracts.nothingToSplit", "contracts.nothingToDate"]);
  expect(await draftOne()).toBe(first + 1);
});
