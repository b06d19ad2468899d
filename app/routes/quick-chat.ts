import { threadIntents } from "~/features/chats/intents.server";
import { getQuickChat } from "~/features/chats/quick-chat.server";
import { submitForm } from "~/http/form.server";
import { ifAllowed, loadPage } from "~/http/page.server";

// A refusal here would replace the page behind the panel, so whoever may not chat gets nothing instead.
export const loader = loadPage("open", { quickChat: ifAllowed(getQuickChat) });

export const action = submitForm("open", { send: threadIntents.send });
