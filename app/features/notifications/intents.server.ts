import { intent } from "~/http/form.server";
import { deleteEntry, markAllRead, markEntry } from "./change-entries.server";
import { getChoices, saveChoices } from "./choices.server";
import { getUnread } from "./news.server";
import { getDevice, subscribeDevice, unsubscribeDevice } from "./push/devices.server";

export const entryIntents = {
  mark: intent(markEntry),
  markAllRead: intent(markAllRead),
  delete: intent(deleteEntry),
};

export const choiceQueries = { choices: getChoices, device: getDevice, unread: getUnread };

export const choiceIntents = {
  saveChoices: intent(saveChoices, { notice: "common.saved" }),
  subscribe: intent(subscribeDevice),
  unsubscribe: intent(unsubscribeDevice),
};
