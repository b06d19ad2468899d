import type { LinksFunction } from "@remix-run/node";
import { Outlet } from "@remix-run/react";
import { Document } from "~/shell/document";
import { ErrorPage } from "~/shell/error-page";
import { Footer } from "~/shell/footer";
import { loadRoot } from "~/shell/load-root.server";
import { shouldReloadFrame } from "~/shell/reload-frame";
import { useRootDataIfAny, type Handle } from "~/shell/root-data";
import theme from "~/shell/theme.css?url";

export const handle: Handle = { i18n: ["common", "shell"] };

export const links: LinksFunction = () => [
  { rel: "stylesheet", href: theme },
  { rel: "icon", href: "/favicon.svg", type: "image/svg+xml" },
];

export const loader = loadRoot;

export const shouldRevalidate = shouldReloadFrame;

export const Layout = Document;

export default function Root() {
  return <Outlet />;
}

export function ErrorBoundary() {
  return (
    <div className="flex min-h-dvh flex-col">
      <main className="grid grow content-center">
        <ErrorPage />
      </main>
      {useRootDataIfAny() && <Footer />}
    </div>
  );
}
