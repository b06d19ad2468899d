import { useId, useState, type ClipboardEvent, type KeyboardEvent } from "react";
import { useTranslation } from "react-i18next";
import { useField } from "~/components/form/field";
import { cn } from "~/components/ui/cn";
import { Textarea } from "~/components/ui/input";
import { menuSurface } from "~/components/ui/menu";
import { fold } from "~/platform/words";
import type { Extras } from "./extras";
import { useSayTyping } from "./typing";
import type { Draft } from "./use-draft";

interface Props extends Pick<Extras, "replies" | "colleagues"> {
  chatId: string;
  draft: Draft;
  internal: boolean;
}

const mostSuggestions = 6;

/** A `/` at the start offers saved replies, and an `@` in a note offers colleagues. */
function suggest(beforeCaret: string, { replies = [], colleagues = [], internal }: Props) {
  const [trigger = "", sign, typed = ""] = /(^\/|(?<!\S)@)(?! )([\p{L}\p{N} ]*)$/u.exec(beforeCaret) ?? [];
  const people = internal ? colleagues.map(({ id, name }) => ({ id, name, body: `@${name} ` })) : [];
  const offered = sign === "/" ? replies : sign === "@" ? people : [];
  const matching = offered.filter(({ name }) => ` ${fold(name)}`.includes(` ${fold(typed)}`));
  return {
    from: beforeCaret.length - trigger.length,
    options: matching.slice(0, mostSuggestions),
    showsBody: sign === "/",
  };
}

export function DraftText(props: Props) {
  const { t } = useTranslation("chats");
  const { chatId, draft, internal } = props;
  const { typed, control, note } = useField({ name: "value" });
  const sayTyping = useSayTyping(chatId);
  const listId = useId();
  /** Where the caret was at the last keystroke, while suggestions are wanted. */
  const [caret, setCaret] = useState<number | null>(null);
  const [place, setPlace] = useState(0);
  const { from, options, showsBody } = suggest(draft.value.slice(0, caret ?? 0), props);

  function choose(text: string): void {
    draft.insert(text, from, caret ?? from);
    setCaret(null);
  }

  /** With a keyboard, Enter sends and Shift+Enter breaks the line. On a phone Enter only breaks the line. */
  function takeKey(event: KeyboardEvent<HTMLTextAreaElement>): void {
    const isEnter = event.key === "Enter" && !event.shiftKey && !event.nativeEvent.isComposing;
    const step = { ArrowDown: 1, ArrowUp: options.length - 1 }[event.key];
    const chosen = options[place];

    if (chosen && (isEnter || event.key === "Tab")) choose(chosen.body);
    else if (chosen && step !== undefined) setPlace((place + step) % options.length);
    else if (chosen && event.key === "Escape") setCaret(null);
    else if (isEnter && !matchMedia("(pointer: coarse)").matches) event.currentTarget.form?.requestSubmit();
    else return;
    event.preventDefault();
  }

  function takePastedFile(event: ClipboardEvent): void {
    // What is copied from a spreadsheet comes as text and as a picture of it.
    if (event.clipboardData.files.length === 0 || event.clipboardData.types.includes("text/plain")) return;
    event.preventDefault();
    draft.picked.add([...event.clipboardData.files]);
  }

  return (
    <div className="relative grid min-w-0 grow basis-0 grid-cols-1 gap-1">
      {options.length > 0 && (
        <div
          id={listId}
          role="listbox"
          aria-label={t("suggestions")}
          className={`absolute bottom-full z-10 mb-1 w-full ${menuSurface}`}
        >
          {options.map(({ id, name, body }, index) => (
            <div
              key={id}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === place}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => choose(body)}
              className={cn(
                "cursor-pointer truncate rounded-md px-3 py-2 text-sm",
                index === place && "bg-muted",
              )}
            >
              <span className="font-medium">{name}</span>
              {showsBody && <span className="text-muted-foreground">{` · ${body}`}</span>}
            </div>
          ))}
        </div>
      )}
      <Textarea
        ref={draft.field}
        rows={1}
        aria-label={t("write")}
        aria-autocomplete="list"
        aria-controls={options.length > 0 ? listId : undefined}
        aria-activedescendant={options.length > 0 ? `${listId}-${place}` : undefined}
        placeholder={t(internal ? "writeNote" : "write")}
        // Only a page with no script comes back from the server with what was typed.
        value={import.meta.env.SSR ? (typed?.[0] ?? draft.value) : draft.value}
        onChange={({ target }) => {
          draft.change({ value: target.value });
          setCaret(target.selectionStart);
          setPlace(0);
          sayTyping(internal);
        }}
        onBlur={() => setCaret(null)}
        onKeyDown={takeKey}
        onPaste={takePastedFile}
        className="field-sizing-content max-h-40 resize-none content-center"
        {...control}
      />
      {note}
    </div>
  );
}
