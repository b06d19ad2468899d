import { useSearchParams } from "@remix-run/react";

/** Carries the dashboard's period and tab to the list behind a figure, and from there back again. */
export function useListLink(): (link: string) => string {
  const view = [...useSearchParams()[0]].filter(([name]) => name === "days" || name === "tab");
  const query = new URLSearchParams(view).toString();
  return (link) => (query ? `${link}${link.includes("?") ? "&" : "?"}${query}` : link);
}
