import { intent } from "~/http/form.server";
import { markChatRead } from "./mark-read.server";
import { sendMessage } from "./send-message.server";

/** For every page that draws a `Thread`. */
export const threadIntents = { send: intent(sendMessage), markRead: intent(markChatRead) };
