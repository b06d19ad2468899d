import type { Database } from "~db/client.server";
import { authorize, type Actor, type Need } from "~/access/actor";
import { findVisibleChat } from "~/features/chats/records.server";
import { id } from "~/platform/input/fields.server";
import { destinations, type Topic } from "~/platform/live/topics";
import { forbidden } from "~/platform/refusal";

/** The topic behind a destination, if the actor may subscribe to it. */
export async function resolveDestination(db: Database, actor: Actor, destination: string): Promise<Topic> {
  const { userId, administratorId } = actor;
  const fixed = new Map<string, [Topic, Need]>([
    [destinations.reads, ["reads", "chats:list"]],
    [destinations.amendments, ["amendments", "chats:list"]],
    [destinations.typing, ["typing", "chats:list"]],
    [destinations.changes, ["changes", "signed-in"]],
    [destinations.boards, ["boards", "staff"]],
    [destinations.chats(userId), ["chats", "signed-in"]],
    [destinations.incomingMessages(userId), ["incomingMessages", "signed-in"]],
    [destinations.notifications(userId), ["notifications", "signed-in"]],
    [destinations.news(userId), ["news", "signed-in"]],
    // Staff may listen under their administrator's id, and still get only what is addressed to them.
    [destinations.notifications(administratorId ?? userId), ["notifications", "signed-in"]],
  ]);
  const [topic, need] = fixed.get(destination) ?? [];
  if (topic && need) {
    authorize(actor, need);
    return topic;
  }

  const chatPrefix = destinations.messages("");
  if (!destination.startsWith(chatPrefix) || destination === chatPrefix) throw forbidden();
  authorize(actor, "chats:list");
  const chat = await findVisibleChat(db, actor, id.parse(destination.slice(chatPrefix.length)));
  return `messages/${chat.id}`;
}
