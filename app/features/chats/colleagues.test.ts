import { describe, expect, test } from "vitest";
import { aCase } from "../../../test/support/cases";
import { call } from "../../../test/support/http";
import { aGroup, anAdministrator, aStaffMember } from "../../../test/support/people";
import { connectStomp, eventually, serveRealtime } from "../../../test/support/stomp";
import { rulesToldTo } from "../../../test/support/whatsapp";
import { listMessages } from "./get-chat.server";
import { countUnread, listChats } from "./list-chats.server";
import { markChatRead } from "./mark-read.server";
import { matchMentions } from "./mention-names";
import { shareWithMentioned } from "./mentions.server";
import { sendMessage } from "./send-message.server";
import { leaveTeamGroup, openTeamChat, saveTeamGroup } from "./team-chats.server";
import { sayTyping } from "./typing.server";

describe("a mention", () => {
  const people = ["Ana Ruiz", "Ana María Peña", "Ana María", "Óscar Díaz"].map((name) => ({ name }));

  test.each([
    ["@oscar, mire", ["Óscar Díaz"]],
    ["@Ana Ruiz y @ANA MARÍA PEÑA.", ["Ana Ruiz", "Ana María Peña"]],
    ["(@Ana María) ya", ["Ana María"]],
    ["@Ana revise", []],
    ["escriba a pedro@oscar.com o @ Oscar", []],
  ])("in %j names %j", (text, names) => {
    expect(matchMentions(text, people).map(({ name }) => name)).toEqual(names);
  });

  test("tells a colleague who sees the contact, and an outsider only once it is shared with them", async () => {
    const { adviser, chatId } = await aCase();
    const groupId = await aGroup();
    const [owner, outsider] = [
      await anAdministrator({ firstName: "Berta" }),
      await aStaffMember({ firstName: "Saúl", inGroup: groupId }),
    ];
    await sendMessage(adviser, { chatId, value: "Hola, @Berta" });
    const { id: messageId } = await sendMessage(adviser, {
      chatId,
      value: "@Berta y @Saul, miren",
      internal: true,
    });
    expect([await rulesToldTo(owner), await rulesToldTo(outsider)]).toEqual([["mentioned"], []]);

    await shareWithMentioned(adviser, { messageId, userId: outsider.id, shareWith: groupId });
    expect([await rulesToldTo(outsider), (await listMessages(outsider, { chatId })).length]).toEqual([
      ["mentioned"],
      2,
    ]);
  });
});

describe("a team chat", () => {
  test("between two is always the same one, and no third reads it, not even an administrator", async () => {
    const [ana, saul, admin] = [await aStaffMember(), await aStaffMember(), await anAdministrator()];
    const [{ chatId }, again] = await Promise.all([
      openTeamChat(ana, { memberIds: [saul.id] }),
      openTeamChat(saul, { memberIds: [ana.id] }),
    ]);
    await sendMessage(ana, { chatId, value: "Almorzamos" });
    expect([again.chatId, await countUnread(saul), await rulesToldTo(saul)]).toEqual([
      chatId,
      { unreadCount: 1 },
      ["colleagueWrote"],
    ]);

    await markChatRead(saul, { chatId });
    expect((await listMessages(ana, { chatId }))[0].status).toBe("read");
    expect((await call(admin, "GET", `/api/v1/chats/${chatId}/messages`)).status).toBe(404);
    for (const path of ["chats?type=any", "messages/search?q=almorzamos"])
      expect((await call(admin, "GET", `/api/v1/${path}`)).json).toEqual([]);
    expect((await listChats(ana)).content).toEqual([]);
  });

  test("takes no customer, and needs a name for more than two", async () => {
    const { admin, adviser, customer } = await aCase();
    for (const memberIds of [[], [customer.id], [admin.id, (await aStaffMember()).id]])
      await expect(openTeamChat(adviser, { memberIds })).rejects.toMatchObject({ status: 422 });
  });

  test("is lost to someone who is taken out, on their socket and in its replay too", async () => {
    const url = await serveRealtime();
    const [ana, saul, nora] = [await aStaffMember(), await aStaffMember(), await aStaffMember()];
    const { chatId } = await openTeamChat(ana, { memberIds: [saul.id], name: "Comité" });
    const socket = await connectStomp(url, saul);
    const heard = await socket.subscribe(`/topic/messages/${chatId}`);
    await sendMessage(ana, { chatId, value: "Hola" });
    await eventually(() => expect(heard).toHaveLength(1));

    await saveTeamGroup(ana, { chatId, name: "Comité", memberIds: [nora.id] });
    await eventually(() => expect(socket.isClosed).toBe(true));
    const again = await connectStomp(url, saul);
    expect(
      await again.subscribe(`/topic/notifications/messages/${saul.id}`, { "last-position": "0" }),
    ).toEqual([]);
    expect(await rulesToldTo(saul)).toEqual([]);
    expect([await countUnread(nora), (await listMessages(nora, { chatId })).length]).toEqual([
      { unreadCount: 0 },
      1,
    ]);

    await leaveTeamGroup(nora, { chatId });
    expect((await listChats(ana, { type: "team" })).content[0].members).toEqual([
      { id: ana.id, name: "Ana" },
    ]);
  });
});

test("typing reaches the others in a chat, but typing a note reaches no customer", async () => {
  const url = await serveRealtime();
  const { admin, adviser, customer, chatId } = await aCase();
  const listen = async (user) => (await connectStomp(url, user)).subscribe("/topic/messages/typing");
  const [colleague, portal, stranger] = [
    await listen(admin),
    await listen(customer),
    await listen(await aStaffMember()),
  ];
  await sayTyping(adviser, { chatId, internal: true });
  await sayTyping(adviser, { chatId });

  await eventually(() => expect([colleague.length, portal.length]).toEqual([2, 1]));
  expect([portal[0], stranger]).toMatchObject([{ chatId, userId: adviser.id, internal: false }, []]);
});
