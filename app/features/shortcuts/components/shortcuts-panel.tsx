import { useFetcher } from "@remix-run/react";
import { Pencil, Plus } from "lucide-react";
import type { RefObject } from "react";
import { useTranslation } from "react-i18next";
import { useFailureText } from "~/components/form/use-failure-text";
import { Alert } from "~/components/ui/alert";
import { ButtonLink } from "~/components/ui/button";
import { menuItem } from "~/components/ui/menu";
import { Popover } from "~/components/ui/popover";
import { useSearchLink } from "~/components/use-search-link";
import type { FormOutcome } from "~/http/form-outcome";
import type { ShortcutView } from "../shortcuts.server";
import { ShortcutLink } from "./shortcut-link";

const page = "/admin/shortcuts";

interface Props {
  shortcuts: ShortcutView[];
  opener: RefObject<HTMLElement>;
  close: () => void;
}

export function ShortcutsPanel({ shortcuts, opener, close }: Props) {
  const { t } = useTranslation(["common", "shell"]);
  const here = useSearchLink()({ dialog: null, find: null });
  const label = t("titles.shortcuts");

  return (
    <Popover opener={opener} close={close} aria-label={label} className="w-80">
      <div className="flex items-center justify-between pl-3">
        <h2 className="font-semibold">{label}</h2>
        <ButtonLink
          to={page}
          aria-label={t("shell:shortcuts.manage")}
          title={t("shell:shortcuts.manage")}
          onClick={close}
          variant="ghost"
          size="icon"
        >
          <Pencil />
        </ButtonLink>
      </div>
      <div className="mt-1 grid max-h-[60dvh] grid-cols-1 overflow-y-auto border-t p-1">
        {shortcuts.length === 0 && (
          <p className="p-4 text-center text-muted-foreground">{t("shell:shortcuts.help")}</p>
        )}
        {shortcuts.map((shortcut) => (
          <ShortcutLink key={shortcut.id} shortcut={shortcut} onClick={close} />
        ))}
      </div>
      {!shortcuts.some(({ link }) => link === here) && <AddThisPage link={here} />}
    </Popover>
  );
}

function AddThisPage({ link }: { link: string }) {
  const { t } = useTranslation(["common", "shell"]);
  const fetcher = useFetcher<FormOutcome>();
  const problem = useFailureText(fetcher.data?.failure);

  function add(): void {
    if (fetcher.state !== "idle") return;
    const label = (document.querySelector("h1")?.textContent ?? document.title).slice(0, 60);
    fetcher.submit({ intent: "add", label, link, staysOnPage: true }, { method: "post", action: page });
  }

  return (
    <div className="grid gap-1 border-t pt-1">
      {problem && (
        <Alert tone="danger" role="alert">
          {problem}
        </Alert>
      )}
      <button type="button" onClick={add} className={menuItem}>
        <Plus />
        {t("shell:shortcuts.addThisPage")}
      </button>
    </div>
  );
}
