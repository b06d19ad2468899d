import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { notifications } from "~db/schema/notifications";
import { webhookInbox } from "~db/schema/webhooks";
import { testService } from "~/features/firm/outside-services.server";
import { getRuntime } from "~/platform/runtime.server";
import { call } from "../../../../test/support/http";
import { anAcceptedContract, refusalOf } from "../../../../test/support/money";
import { anAdministrator, db } from "../../../../test/support/people";
import { startWompi } from "../../../../test/support/wompi";
import { drainPendingEvents, runQueuedJobs } from "../../../../test/support/worker";
import { recordPayment } from "../record-payment.server";
import { getStatement } from "../statement.server";
import { startCheckout } from "./checkout.server";
import { settleWompiEvent } from "./settle.server";

let wompi;
beforeEach(async () => {
  wompi = await startWompi();
  getRuntime().settings.wompi = { ...wompi.settings };
});
afterEach(() => {
  getRuntime().settings.wompi = null;
  wompi.stop();
});

const post = async (event) => (await call(null, "POST", "/api/webhooks/wompi", event)).status;

async function announce(...transactions) {
  const statuses = await Promise.all(transactions.map((transaction) => post(wompi.eventFor(transaction))));
  await runQueuedJobs();
  expect(statuses).toEqual(transactions.map(() => 200));
}

async function aCheckout(product = {}) {
  const deal = await anAcceptedContract(product);
  const { url } = await startCheckout(deal.customer, { ...deal, instalmentId: deal.instalmentIds[0] });
  return {
    ...deal,
    url,
    paid: async () => (await deal.read()).paid,
    statement: () => getStatement(deal.adviser, deal),
  };
}

async function rulesToldTo({ id }) {
  await drainPendingEvents();
  return (await db.select().from(notifications))
    .filter(({ userId }) => userId === id)
    .map(({ rule }) => rule);
}

test("an approved payment marks its instalment paid once, however often and in whatever order it is announced", async () => {
  const deal = await aCheckout();
  expect(new URL(deal.url).searchParams.get("amount-in-cents")).toBe("30000000");
  const declined = wompi.pay(deal.url, { status: "DECLINED" });
  const approved = wompi.pay(deal.url);

  await announce(approved, approved, { ...approved, status: "PENDING" });
  await announce(declined, approved);
  expect((await deal.statement()).payments).toMatchObject([
    { amount: "300000", method: "online", reference: approved.id },
  ]);
  expect((await deal.read()).instalments[0].state).toBe("paid");
  expect(await rulesToldTo(deal.adviser)).toEqual(["contractAccepted", "paidOnline"]);
});

test("the signed fields may be any, in either case of hexadecimal", async () => {
  const deal = await aCheckout();
  const event = wompi.eventFor(wompi.pay(deal.url), { fields: ["reference", "id"] });
  event.signature.checksum = event.signature.checksum.toLowerCase();
  await post(event);
  await runQueuedJobs();
  expect(await deal.paid()).toBe("300000");
});

test("an event that is not signed by Wompi is 401, and leaves nothing", async () => {
  const transaction = wompi.pay((await aCheckout()).url);
  const genuine = wompi.eventFor(transaction);
  const others = [
    wompi.eventFor(transaction, { secret: "another" }),
    { ...genuine, data: { transaction: { ...transaction, amount_in_cents: 1 } } },
    { ...genuine, signature: { ...genuine.signature, checksum: "ab" } },
    { ...genuine, data: null },
    {},
  ];
  for (const event of others) expect(await post(event)).toBe(401);

  getRuntime().settings.wompi = null;
  expect([await post(genuine), await db.$count(webhookInbox)]).toEqual([401, 0]);
});

describe("nothing is credited", () => {
  test("when Wompi, asked, does not say what the event said", async () => {
    const deal = await aCheckout();
    const { reference } = wompi.pay(deal.url, { status: "PENDING" });
    await announce(
      { ...wompi.pay(deal.url, { status: "DECLINED" }), status: "APPROVED" },
      { ...wompi.pay(deal.url, { reference: "another-shop-1" }), reference },
      { ...wompi.pay(deal.url), id: "unknown" },
    );
    expect(await deal.paid()).toBe("0");
  });

  test.each([{ amount_in_cents: 150_000 }, { currency: "USD" }])(
    "for %j, and staff are told",
    async (changes) => {
      const deal = await aCheckout();
      await announce(wompi.pay(deal.url, changes));

      expect(await deal.statement()).toMatchObject({
        payments: [],
        unmatched: [{ mismatch: "wrongAmount" }],
      });
      expect(await rulesToldTo(deal.adviser)).toContain("paymentUnmatched");
    },
  );

  test("for an instalment that is paid a second time, until staff record it", async () => {
    const deal = await aCheckout();
    const [first, second] = [wompi.pay(deal.url), wompi.pay(deal.url)];
    await announce(first);
    await announce(second);
    expect([await deal.paid(), (await deal.statement()).unmatched]).toMatchObject([
      "300000",
      [{ mismatch: "notOwed", transactionId: second.id }],
    ]);

    await recordPayment(deal.adviser, { ...deal, amount: "300.000", method: "online", reference: second.id });
    expect((await deal.statement()).unmatched).toEqual([]);
  });
});

test("an event waits while Wompi is down, or still shows it as pending", async () => {
  const deal = await aCheckout();
  const transaction = wompi.pay(deal.url, { status: "PENDING" });
  await post(wompi.eventFor({ ...transaction, status: "APPROVED" }));
  const [{ id: inboxId }] = await db.select().from(webhookInbox);
  const settle = () => settleWompiEvent.run(getRuntime(), { inboxId });

  await expect(settle()).rejects.toThrow("pending");
  transaction.status = "APPROVED";
  wompi.isDown = true;
  await expect(settle()).rejects.toThrow("503");
  wompi.isDown = false;
  await Promise.all([settle(), settle()]);
  expect(await deal.paid()).toBe("300000");
});

test("a payment that staff recorded while its event was on its way is not counted again", async () => {
  const deal = await aCheckout();
  const transaction = wompi.pay(deal.url);
  const recorded = { amount: "300.000", method: "online", instalmentId: deal.instalmentIds[1] };
  await recordPayment(deal.adviser, { ...deal, ...recorded, reference: transaction.id });
  await announce(transaction);
  expect([await deal.paid(), (await deal.statement()).unmatched]).toEqual(["300000", []]);
});

test("a voided payment is taken back", async () => {
  const deal = await aCheckout();
  const transaction = wompi.pay(deal.url);
  await announce(transaction);
  transaction.status = "VOIDED";
  await announce(transaction);
  expect((await deal.statement()).payments.map(({ amount }) => amount)).toEqual(["300000", "-300000"]);
});

test("only pesos are paid online", async () => {
  expect(await refusalOf(aCheckout({ currency: "CAD" }))).toBe("payments.notOnline");
});

test("the test button tells a working key from a refused one", async () => {
  const admin = await anAdministrator();
  expect(await testService(admin, { service: "wompi" })).toEqual({ failure: null });
  getRuntime().settings.wompi.privateKey = "prv_test_wrong";
  expect(JSON.stringify(await testService(admin, { service: "wompi" }))).toContain("401");
});
