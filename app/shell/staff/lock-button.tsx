import { useLocation } from "@remix-run/react";
import { Lock } from "lucide-react";
import { useTranslation } from "react-i18next";
import { menuItem } from "~/components/ui/menu";

/** A plain form, so that nothing of the page is left in the browser's memory. */
export function LockButton() {
  const { t } = useTranslation("shell");
  const { pathname, search } = useLocation();
  return (
    <form method="post" action="/unlock-session">
      <input type="hidden" name="redirectURL" value={pathname + search} />
      <button name="intent" value="lock" className={menuItem}>
        <Lock />
        {t("lock")}
      </button>
    </form>
  );
}
