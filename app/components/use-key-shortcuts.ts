import { useKeydown } from "./use-keydown";

function press(event: KeyboardEvent): void {
  const isTyping = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;

  const control = document.querySelector<HTMLElement>(`[aria-keyshortcuts~="${CSS.escape(event.key)}" i]`);
  if (!control) return;
  event.preventDefault();
  if (control.matches("a, button")) control.click();
  else control.focus();
}

/** Lets a key press whichever control names it in `aria-keyshortcuts`, unless someone is typing. */
export const useKeyShortcuts = (): void => useKeydown(press);
