import type { ReactNode } from "react";
import type { Option } from "~/components/ui/input";
import type { MessageView } from "../../message-views.server";

/** With its variables filled for this chat. */
export interface SavedReply extends Option {
  body: string;
}

/** What the inbox adds to a thread. */
export interface Extras {
  /** Under a message's bubble. */
  under?: (message: MessageView) => ReactNode;
  aboveComposer?: ReactNode;
  /** Beside the time that is left in a WhatsApp window. */
  templateButton?: ReactNode;
  replies?: SavedReply[];
  /** Those whom a note can mention. */
  colleagues?: Option[];
  /** The route has a `schedule` intent. */
  canSchedule?: boolean;
}
