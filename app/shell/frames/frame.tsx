import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { presets, useLayout } from "../appearance/presets";
import { SettingsDrawer } from "../appearance/settings-drawer";
import { BareHeader } from "../bare-frame";
import { Footer } from "../footer";
import { findCurrent } from "../navigation/items";
import { useMenuPath } from "../root-data";
import { ShellContext, type ShellContents } from "../shell-context";
import { UserMenu } from "../top-bar/user-menu";
import { SideFrame } from "./side-frame";
import { TopFrame } from "./top-frame";

/** Puts a signed-in page in its layout. */
export function Frame({ children, ...contents }: ShellContents & { children: ReactNode }) {
  const { t } = useTranslation();
  const layout = useLayout();
  const preset = presets[layout];
  const current = findCurrent(contents.menu, useMenuPath());

  const page = (
    <>
      <main
        id="content"
        className="mx-auto flex w-full max-w-(--page-width) grow flex-col gap-4 px-4 pt-5 md:px-6"
      >
        {children}
      </main>
      <Footer />
    </>
  );

  return (
    <ShellContext.Provider value={{ ...contents, current }}>
      <div data-layout={layout} className="flex min-h-dvh flex-col [--page-width:100rem]">
        <a href="#content" className="fixed -top-20 left-2 z-50 rounded-md bg-card p-3 link focus:top-2">
          {t("skipToContent")}
        </a>
        {preset.frame === "side" && <SideFrame preset={preset}>{page}</SideFrame>}
        {preset.frame === "top" && <TopFrame preset={preset}>{page}</TopFrame>}
        {preset.frame === "bare" && (
          <BareHeader home="/">
            <UserMenu />
          </BareHeader>
        )}
        {preset.frame === "bare" && page}
        <SettingsDrawer>{contents.settings}</SettingsDrawer>
      </div>
    </ShellContext.Provider>
  );
}
