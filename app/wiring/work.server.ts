import { taskCalls } from "~/features/tasks/calls.server";
import { remindOfTasks } from "~/features/tasks/remind.server";
import { taskSubscribers } from "~/features/tasks/subscribers.server";

export const calls = [...taskCalls];
export const jobs = [remindOfTasks];
export const subscribers = [...taskSubscribers];
