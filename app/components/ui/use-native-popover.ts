import { useLocation } from "@remix-run/react";
import { useEffect, useRef, useState, type RefObject } from "react";

/** Follows a native popover, which may have opened before script arrived, and closes it on navigation. */
export function useNativePopover<Panel extends HTMLElement>(): { ref: RefObject<Panel>; isOpen: boolean } {
  const ref = useRef<Panel>(null);
  const [isOpen, setIsOpen] = useState(false);
  const { key } = useLocation();
  const shownKey = useRef(key);

  useEffect(() => {
    const panel = ref.current;
    if (!panel) return;
    if (shownKey.current !== key) panel.togglePopover(false);
    shownKey.current = key;

    const follow = (): void => setIsOpen(panel.matches(":popover-open"));
    follow();
    panel.addEventListener("toggle", follow);
    return () => panel.removeEventListener("toggle", follow);
  }, [key]);

  return { ref, isOpen };
}
