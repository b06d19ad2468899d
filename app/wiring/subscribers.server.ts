import { releaseUnseenChats } from "~/features/chats/assign-chat.server";
import { tellChatAssignee } from "~/features/chats/notices.server";
import { contactNotices } from "~/features/contacts/notices.server";
import { documentNotices } from "~/features/documents/notices.server";
import { tellColleagueOfHandOver } from "~/features/lifecycle/notices.server";
import { recountOnAccessChange } from "~/features/notifications/settle.server";
import { proceedingNotices } from "~/features/proceedings/notices.server";
import { releaseUnseenSteps } from "~/features/proceedings/subscribers.server";

export const subscribers = [
  releaseUnseenSteps,
  releaseUnseenChats,
  recountOnAccessChange,
  tellChatAssignee,
  tellColleagueOfHandOver,
  ...contactNotices,
  ...documentNotices,
  ...proceedingNotices,
];
