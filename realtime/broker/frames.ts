import { z } from "zod";
import { destinations } from "~/platform/live/topics";
import type { LoggedEvent } from "../event-log";
import type { Outgoing } from "./client";

const asTopic = { "content-type": "application/json", "destination-type": "MULTICAST" };

/** For the gateways, a whole batch in one frame. It is not kept: they have the log. */
export const toFeedFrame = (destination: string, events: LoggedEvent[]): Outgoing => ({
  headers: { ...asTopic, destination },
  body: JSON.stringify(events),
});

const feedEvents = z.array(
  z.object({
    position: z.number(),
    topic: z.string(),
    payload: z.looseObject({}),
    recipients: z.array(z.string()),
    personal: z.record(z.string(), z.looseObject({})).nullable(),
    contactId: z.string().nullable(),
    at: z.coerce.date(),
  }),
);

/** A frame that cannot be read is as good as one that was lost. */
export function readFeedFrame(body: string): LoggedEvent[] {
  try {
    return feedEvents.parse(JSON.parse(body));
  } catch {
    return [];
  }
}

const usersTopics: Partial<Record<string, (userId: string) => string>> = {
  chats: destinations.chats,
  incomingMessages: destinations.incomingMessages,
  notifications: destinations.notifications,
};

/** For back-end consumers, on the specification's five destinations. */
export function toConsumerFrames({
  position,
  topic,
  payload,
  recipients,
  personal,
  at,
}: LoggedEvent): Outgoing[] {
  const frame = (destination: string, body: object): Outgoing => ({
    headers: {
      ...asTopic,
      destination,
      position: `${position}`,
      persistent: "true",
      // Artemis drops a repeat of this. It has the time in it because positions come again after a restore.
      _AMQ_DUPL_ID: `${position}-${at.getTime()}`,
    },
    body: JSON.stringify(body),
  });

  const destinationOf = usersTopics[topic];
  if (destinationOf)
    return recipients.map((userId) => frame(destinationOf(userId), { ...payload, ...personal?.[userId] }));
  if (topic === "reads" && recipients.length > 0) return [frame(destinations.reads, payload)];
  // A message is logged for the staff and again for the customer. Only the staff's copy says whether it is a note.
  if (topic.startsWith("messages/") && "internal" in payload) return [frame(`/topic/${topic}`, payload)];
  return [];
}
