import { meetingCalls } from "~/features/meetings/calls.server";
import { releaseMeeting, releaseUnseenMeetings } from "~/features/meetings/hand-over.server";
import { tellGuests } from "~/features/meetings/notices.server";
import { remindOfMeetings } from "~/features/meetings/remind.server";
import { reminderNotices } from "~/features/reminders/notices.server";
import { remindOfDueDays } from "~/features/reminders/remind.server";
import { taskCalls } from "~/features/tasks/calls.server";
import { remindOfTasks } from "~/features/tasks/remind.server";
import { taskSubscribers } from "~/features/tasks/subscribers.server";

export const calls = [...taskCalls, ...meetingCalls];
export const jobs = [remindOfTasks, remindOfMeetings, releaseMeeting, remindOfDueDays];
export const subscribers = [...taskSubscribers, tellGuests, releaseUnseenMeetings, ...reminderNotices];
