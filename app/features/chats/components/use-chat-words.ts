import { useTranslation } from "react-i18next";
import { useActor } from "~/shell/root-data";
import type { ChatView } from "../chat-views.server";
import type { MessageView } from "../message-views.server";

const media = ["image", "audio", "video"] as const;

/** How staff know a chat in a list: by whom it is with, what it is about, and its latest message. */
export function useChatWords() {
  const { t } = useTranslation("chats");
  const { userId } = useActor();

  function previewOf({ body, attachment, details = {} }: MessageView): string {
    // A camera or WhatsApp named these, and not their sender.
    const medium = media.find((each) => attachment?.contentType.startsWith(each));
    const kind = details.kind ?? medium ?? (details.place ? "place" : details.cards && "card");
    return body || (kind ? t(`kinds.${kind}`) : (attachment?.name ?? t("kinds.file")));
  }

  return ({ type, contact, name, members, step, contactProceeding, messages: [latest] }: ChatView) => {
    const others = members
      .filter(({ id }) => id !== userId)
      .map((member) => member.name)
      .join(", ");
    const topics = {
      STEP: `${contactProceeding?.proceeding.name} · ${step?.name}`,
      CONTACT: t("general"),
      WHATSAPP: "WhatsApp",
      TEAM: name ? others : t("directChat"),
    };
    return {
      title: contact?.name ?? name ?? others,
      topic: topics[type],
      preview: latest ? previewOf(latest) : t("noMessages"),
    };
  };
}
