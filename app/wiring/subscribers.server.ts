import { releaseUnseenChats } from "~/features/chats/assign-chat.server";
import { notificationSubscribers } from "~/features/notifications/subscribers.server";
import { releaseUnseenSteps } from "~/features/proceedings/subscribers.server";

export const subscribers = [releaseUnseenSteps, releaseUnseenChats, ...notificationSubscribers];
