import { expect, test } from "vitest";
import { markChatRead } from "~/features/chats/mark-read.server";
import { clock } from "../../../../test/support/clock";
import { call } from "../../../../test/support/http";
import { makePdf, makePhoto } from "../../../../test/support/specimens";
import {
  aConversation,
  chatsOf,
  connectWhatsApp,
  deliver,
  graph,
  phone,
  write,
} from "../../../../test/support/whatsapp";
import { runQueuedJobs } from "../../../../test/support/worker";

connectWhatsApp();

const voiceNote = Buffer.concat([
  Buffer.from("OggS"),
  Buffer.alloc(24),
  Buffer.from("OpusHead"),
  Buffer.alloc(64),
]);

test.each([
  [
    { location: { latitude: 4.6, longitude: -74.1, name: "Casa" } },
    { details: { place: { latitude: 4.6, name: "Casa" } } },
  ],
  [
    { contacts: [{ name: { formatted_name: "Tía Ana" }, phones: [{ phone: "+57 300 555 0102" }] }, {}] },
    { details: { cards: [{ name: "Tía Ana", phones: ["+57 300 555 0102"], emails: [] }, { name: "" }] } },
  ],
  [{ button: { payload: "YES", text: "Hablemos" } }, { body: "Hablemos", details: { kind: "button" } }],
  [{ interactive: { type: "list_reply", list_reply: { id: "2", title: "Estudio" } } }, { body: "Estudio" }],
  [{ order: { product_items: [{ product_retailer_id: "visa", quantity: 2 }] } }, { body: "2 × visa" }],
  [{ constructor: {} }, { body: "", details: { kind: "unsupported" } }],
])("%j is shown for what it is", async (content, shown) => {
  const { read } = await aConversation();
  await write(content);
  expect((await read())[1]).toMatchObject({ direction: "inbound", userId: null, ...shown });
});

test("files are copied byte for byte, under the type of their content", async () => {
  const { admin, read } = await aConversation();
  const [photo, pdf] = [await makePhoto(), await makePdf()];
  await write(
    { image: { id: graph.hold(photo), caption: "Mi pasaporte" } },
    { context: { forwarded: true } },
  );
  await write({ document: { id: graph.hold(pdf), filename: "../año.pdf", mime_type: "text/html" } });
  await write({ audio: { id: graph.hold(voiceNote), voice: true } });

  const [, ...files] = await read();
  expect(files).toMatchObject([
    {
      body: "Mi pasaporte",
      attachment: { name: "WhatsApp 2026-03-10 1000-2.jpeg" },
      details: { isForwarded: true },
    },
    { attachment: { name: "año.pdf", contentType: "application/pdf" } },
    { attachment: { name: "WhatsApp 2026-03-10 1000-4.ogg" }, details: { kind: "voice" } },
  ]);
  const answers = await Promise.all(files.map(({ attachment }) => call(admin, "GET", attachment.url)));
  expect(answers.map(({ bytes }) => bytes)).toEqual([photo, pdf, voiceNote]);

  const part = await call(admin, "GET", files[2].attachment.url, undefined, { Range: "bytes=28-35" });
  expect([part.status, part.bytes.toString(), part.headers.get("Content-Type")]).toEqual([
    206,
    "OpusHead",
    "audio/ogg; codecs=opus",
  ]);
});

test("a stale address is asked for again, a file that is gone says so, and the token goes to no other host", async () => {
  const { read } = await aConversation();
  graph.staleAddresses = 2;
  await write({ image: { id: graph.hold(await makePhoto()) } });
  await write({ video: { id: "gone" } });
  graph.mediaUrl = "https://files.invalid/a";
  await write({ sticker: { id: graph.hold(await makePhoto()) } });

  const [, copied, ...lost] = await read();
  expect([copied.attachment.contentType, copied.details.media]).toEqual(["image/jpeg", undefined]);
  expect(lost.map(({ details }) => details.media.isLost)).toEqual([true, true]);
});

test("a reaction, an edit and a quote wait for a message that comes after them", async () => {
  const { admin, read } = await aConversation();
  const id = "wamid.late";
  await write({ reaction: { message_id: id, emoji: "👍" } });
  await write({ edit: { original_message_id: id, message: { type: "text", text: { body: "El martes" } } } });
  await write("Ese día", { context: { id } });
  await write("El lunes", { id });

  expect(await read()).toMatchObject([
    { body: "Hola" },
    { body: "Ese día", quoted: { body: "El martes" } },
    {
      body: "El martes",
      details: { edit: { firstBody: "El lunes" }, reactions: { inbound: { emoji: "👍" } } },
    },
  ]);
  expect((await chatsOf(admin))[0].unreadCount).toBe(3);
});

test("a reaction that was taken back stays so, and a deleted message is marked", async () => {
  const { read, waMessageId } = await aConversation();
  await write({ reaction: { message_id: waMessageId } });
  await write(
    { reaction: { message_id: waMessageId, emoji: "❤️" } },
    { at: new Date(+clock.now() - 60_000) },
  );
  await write({ revoke: { original_message_id: waMessageId } });
  expect(await read()).toMatchObject([
    { body: "Hola", details: { isRevoked: true, reactions: { inbound: { emoji: "" } } } },
  ]);
});

test("a reply from the Business app is ours, answers the chat, and is sent nowhere", async () => {
  const { admin, read } = await aConversation();
  const echo = {
    from: "576015550100",
    to: phone,
    id: "wamid.echo",
    timestamp: "1773154860",
    type: "text",
    text: { body: "Ya la atiendo" },
  };
  clock.set("2026-03-10T15:02:00Z");
  await deliver({ message_echoes: [echo] }, "smb_message_echoes");

  expect((await read())[1]).toMatchObject({
    direction: "outbound",
    status: "sent",
    details: { origin: "businessApp" },
  });
  expect(await chatsOf(admin)).toMatchObject([
    { waitingSince: null, unreadCount: 1, windowClosesAt: "2026-03-11T15:00:00.000Z" },
  ]);
  expect(graph.sent).toEqual([]);
});

test("reading a chat tells WhatsApp of its last message", async () => {
  const { admin, chatId } = await aConversation();
  const lastId = await write("¿Hola?");
  await markChatRead(admin, { chatId });
  await runQueuedJobs();
  expect(graph.read).toEqual([lastId]);
});
