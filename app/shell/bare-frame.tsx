import type { ReactNode } from "react";
import { Card } from "~/components/ui/card";
import { Brand } from "./brand";
import { Footer } from "./footer";
import { Preferences } from "./preferences";

/** The frame of the pages around signing in: one card, and no navigation. */
export function BareFrame({ title, lead, children }: { title: string; lead?: string; children: ReactNode }) {
  return (
    <div className="flex min-h-dvh flex-col">
      <header className="flex h-14 items-center gap-1 px-4">
        <div className="mr-auto min-w-0">
          <Brand name="productName" />
        </div>
        <Preferences />
      </header>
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
    </div>
  );
}
