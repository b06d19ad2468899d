import type { Subscriber } from "~/platform/events/drain.server";

export const workflowSubscribers: Subscriber[] = [];
