import { Form, useNavigate } from "@remix-run/react";
import { Search, X } from "lucide-react";
import { useEffect, useRef, useState, type KeyboardEvent } from "react";
import { useTranslation } from "react-i18next";
import { Scrim } from "~/components/ui/drawer";
import { PanelButton } from "~/components/ui/menu";
import { useNativePopover } from "~/components/ui/use-native-popover";
import { useKeydown } from "~/components/use-keydown";
import { searchGroups } from "../results";
import { activeSuggestionId, SuggestionList, suggestionsId } from "./suggestion-list";
import { useSuggestions } from "./use-suggestions";

const id = "search-bar";

/** Without script it is a plain form, which leads to the results page. */
export function SearchBar() {
  const { t } = useTranslation("search");
  const { ref, isOpen } = useNativePopover<HTMLDivElement>();

  useKeydown((event) => {
    // Behind a modal dialog the bar could be seen and not typed in.
    if (!(event.ctrlKey || event.metaKey) || event.key !== "k" || document.querySelector(":modal:not(html)"))
      return;
    event.preventDefault();
    ref.current?.togglePopover(true);
    ref.current?.querySelector("input")?.focus();
  });

  return (
    <>
      <PanelButton
        panelId={id}
        label={t("open")}
        title={t("openWithKeys")}
        aria-keyshortcuts="Control+K Meta+K"
      >
        <Search />
      </PanelButton>
      <div
        ref={ref}
        id={id}
        popover="auto"
        className="mx-auto w-full max-w-2xl border bg-card text-foreground shadow-xl backdrop:animate-fade backdrop:bg-black/40 sm:mt-1 sm:rounded-xl"
      >
        <Scrim panelId={id} />
        <SearchForm isOpen={isOpen} />
      </div>
    </>
  );
}

function SearchForm({ isOpen }: { isOpen: boolean }) {
  const { t } = useTranslation(["search", "common"]);
  const navigate = useNavigate();
  const field = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState("");
  const [isDismissed, setIsDismissed] = useState(false);
  const [place, setPlace] = useState<number | null>(null);

  const found = useSuggestions(query);
  const shown = isDismissed ? null : found;
  const hits = searchGroups.flatMap((group) => shown?.results?.[group] ?? []);
  // Results of earlier text stay in sight while the next are fetched, but Enter must not open one.
  const active = place !== null && shown?.query === query ? hits[place] : undefined;

  // It may have been opened, and typed in, before script arrived.
  useEffect(() => {
    if (!isOpen) return;
    field.current?.focus();
    setQuery(field.current?.value.trim() ?? "");
  }, [isOpen]);

  // Unlike `toggle`, this event is heard even when the bar opens again at once.
  useEffect(() => {
    const bar = document.getElementById(id);
    function clear(): void {
      field.current?.form?.reset();
      setQuery("");
    }
    bar?.addEventListener("beforetoggle", clear);
    return () => bar?.removeEventListener("beforetoggle", clear);
  }, []);

  function type(text: string): void {
    setQuery(text.trim());
    setIsDismissed(false);
    setPlace(null);
  }

  function steer(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && isDismissed) setIsDismissed(false);
    else if (step && hits.length > 0)
      setPlace(((place ?? Math.min(-step, 0)) + step + hits.length) % hits.length);
    else if (event.key === "Enter" && active) navigate(active.link);
    else if (event.key === "Escape" && shown) setIsDismissed(true);
    else return;
    event.preventDefault();
  }

  return (
    <Form role="search" aria-label={t("open")} action="/admin/search">
      <div className="flex h-13 items-center gap-3 pr-2 pl-4">
        <Search className="m-1.5 text-muted-foreground" />
        <input
          ref={field}
          name="query"
          role="combobox"
          aria-label={t("field")}
          aria-autocomplete="list"
          aria-expanded={hits.length > 0}
          aria-controls={suggestionsId}
          aria-activedescendant={active && activeSuggestionId}
          placeholder={t("field")}
          autoComplete="off"
          autoFocus
          enterKeyHint="search"
          maxLength={200}
          onChange={(event) => type(event.target.value)}
          onKeyDown={steer}
          className="h-full min-w-0 grow text-base outline-none placeholder:text-muted-foreground"
        />
        <PanelButton panelId={id} label={t("common:close")}>
          <X />
        </PanelButton>
      </div>
      {shown?.results && hits.length > 0 && <SuggestionList results={shown.results} active={active} />}
      <div aria-live="polite">
        {shown && hits.length === 0 && (
          <p className="border-t p-6 text-center text-muted-foreground">
            {t(shown.results ? "common:noResults" : "common:offline")}
          </p>
        )}
      </div>
    </Form>
  );
}
