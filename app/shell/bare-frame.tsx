import type { ReactNode } from "react";
import { Card } from "~/components/ui/card";
import { SettingsButton, SettingsDrawer } from "./appearance/settings-drawer";
import { BrandLink } from "./brand";
import { Footer } from "./footer";
import { LanguageMenu } from "./top-bar/language-menu";

interface HeaderProps {
  home: string;
  name?: "companyName";
  /** The user menu, on a page that is signed in to. */
  children?: ReactNode;
}

/** All that the empty layout has: a way home, and a way to the settings drawer. */
export function BareHeader({ home, name, children }: HeaderProps) {
  return (
    <header className="flex h-14 items-center px-4 md:px-6">
      <BrandLink to={home} name={name} />
      <div className="ml-auto flex shrink-0 items-center">
        <LanguageMenu />
        <SettingsButton />
        {children}
      </div>
    </header>
  );
}

/** The frame of the pages around signing in: one card, and no navigation. */
export function BareFrame({ title, lead, children }: { title: string; lead?: string; children: ReactNode }) {
  return (
    <div data-layout="empty" className="flex min-h-dvh flex-col">
      <BareHeader home="/home" />
      <main className="mx-auto grid w-full max-w-md grow content-center px-4 py-6">
        <Card className="grid gap-5 p-6 sm:p-8">
          <div className="grid min-w-0 gap-1.5">
            <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
            {lead && <p className="text-muted-foreground">{lead}</p>}
          </div>
          {children}
        </Card>
      </main>
      <Footer />
      <SettingsDrawer />
    </div>
  );
}
