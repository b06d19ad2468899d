import { getQuickChat } from "~/features/chats/quick-chat.server";
import { getQuickDesk } from "~/features/inbox/get-inbox.server";
import { ifAllowed, loadPage } from "~/http/page.server";

// A refusal here would replace the page behind the panel, so whoever may not chat gets nothing instead.
export const loader = loadPage("open", { quickChat: ifAllowed(getQuickChat), desk: ifAllowed(getQuickDesk) });
