import { Outlet } from "@remix-run/react";
import { ErrorPage } from "~/shell/error-page";

export default function Boundary() {
  return <Outlet />;
}

export const ErrorBoundary = ErrorPage;
