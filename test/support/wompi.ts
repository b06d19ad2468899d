import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";

const sha256 = (...parts) => createHash("sha256").update(parts.join("")).digest("hex");

/** A stand-in for Wompi on loopback: its checkout page, its transactions, and the events that it signs. */
export async function startWompi() {
  const keys = {
    publicKey: "pub_test_a",
    privateKey: "prv_test_b",
    integritySecret: "test_integrity_c",
    eventsSecret: "test_events_d",
  };
  const transactions = new Map();

  /** What paying at a checkout's address makes. It refuses an address whose integrity signature is wrong. */
  function pay(address, changes = {}) {
    const query = Object.fromEntries(new URL(address).searchParams);
    const { reference, currency, "amount-in-cents": cents, "expiration-time": expiry = "" } = query;
    if (query["public-key"] !== keys.publicKey) throw new Error("Unknown public key");
    if (query["signature:integrity"] !== sha256(reference, cents, currency, expiry, keys.integritySecret))
      throw new Error("Wrong integrity signature");

    const transaction = {
      id: randomUUID(),
      status: "APPROVED",
      reference,
      currency,
      amount_in_cents: Number(cents),
      ...changes,
    };
    transactions.set(transaction.id, transaction);
    return transaction;
  }

  function eventFor(
    transaction,
    { secret = keys.eventsSecret, fields = ["id", "status", "amount_in_cents"] } = {},
  ) {
    const timestamp = 1_773_154_800;
    const checksum = sha256(...fields.map((field) => transaction[field]), timestamp, secret).toUpperCase();
    const signature = { properties: fields.map((field) => `transaction.${field}`), checksum };
    return { event: "transaction.updated", data: { transaction }, environment: "test", signature, timestamp };
  }

  /** Its page is one button, which pays, posts the event to the site that sent the customer, and goes back. */
  async function checkOut(request, response, address) {
    if (request.method === "GET")
      return response
        .writeHead(200, { "Content-Type": "text/html" })
        .end('<form method="post"><button>Pay</button></form>');

    const transaction = pay(address);
    const back = new URL(address.searchParams.get("redirect-url"));
    const headers = { "Content-Type": "application/json" };
    await fetch(`${back.origin}/api/webhooks/wompi`, {
      method: "POST",
      headers,
      body: JSON.stringify(eventFor(transaction)),
    });
    response.writeHead(303, { Location: `${back}?id=${transaction.id}` }).end();
  }

  const server = createServer((request, response) => {
    const address = new URL(request.url, origin);
    if (address.pathname === "/p/") return checkOut(request, response, address);

    const data = transactions.get(address.pathname.replace("/v1/transactions/", ""));
    const isAllowed = request.headers.authorization === `Bearer ${keys.privateKey}`;
    const status = wompi.isDown ? 503 : !isAllowed ? 401 : data ? 200 : 404;
    response
      .writeHead(status, { "Content-Type": "application/json" })
      .end(JSON.stringify(status === 200 ? { data } : { error: {} }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const origin = `http://127.0.0.1:${server.address().port}`;
  const settings = { ...keys, apiUrl: origin, checkoutUrl: `${origin}/p/` };
  const wompi = { settings, pay, eventFor, isDown: false, stop: () => server.close().closeAllConnections() };
  return wompi;
}
