import { MessagesSquare } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";

export default function NoChatOpen() {
  const { t } = useTranslation(["chats", "inbox"]);
  return (
    <EmptyState icon={MessagesSquare} title={t("pickOne")}>
      <p className="text-xs text-muted-foreground pointer-coarse:hidden noscript:hidden">{t("inbox:keys")}</p>
    </EmptyState>
  );
}
