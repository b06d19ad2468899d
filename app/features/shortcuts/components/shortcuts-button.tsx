import { LayoutGrid } from "lucide-react";
import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { lazyPanel } from "~/components/lazy-panel";
import { Button, ButtonLink } from "~/components/ui/button";
import type { ShortcutView } from "../shortcuts.server";

// The popover weighs an eighth of a staff page's budget, so it loads when it is first opened.
const ShortcutsPanel = lazyPanel(async () => (await import("./shortcuts-panel")).ShortcutsPanel);

/** Without script, it leads to the page of shortcuts. */
export function ShortcutsButton({ shortcuts }: { shortcuts: ShortcutView[] }) {
  const { t } = useTranslation();
  const button = useRef<HTMLSpanElement>(null);
  const [isOpen, setIsOpen] = useState(false);
  const label = t("titles.shortcuts");
  const look = { variant: "ghost", size: "icon", "aria-label": label, title: label } as const;

  return (
    <>
      <div className="hidden noscript:flex">
        <ButtonLink to="/admin/shortcuts" {...look}>
          <LayoutGrid />
        </ButtonLink>
      </div>
      <span ref={button} className="flex noscript:hidden">
        <Button
          type="button"
          aria-haspopup="dialog"
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
          {...look}
        >
          <LayoutGrid />
        </Button>
      </span>
      {isOpen && <ShortcutsPanel shortcuts={shortcuts} opener={button} close={() => setIsOpen(false)} />}
    </>
  );
}
