import { LogOut } from "lucide-react";
import { useTranslation } from "react-i18next";
import { forgetDrafts } from "~/components/form/drafts";

/** A plain form, so that nothing of this user is left in the page's memory. */
export function SignOutButton({ className }: { className: string }) {
  const { t } = useTranslation();
  return (
    <form method="post" action="/sign-out" onSubmit={forgetDrafts} className="grid">
      <button className={className}>
        <LogOut />
        {t("titles.signOut")}
      </button>
    </form>
  );
}
