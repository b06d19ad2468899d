import { MessagesSquare } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";

export default function NoChatOpen() {
  const { t } = useTranslation("chats");
  return <EmptyState icon={MessagesSquare} title={t("pickOne")} />;
}
