import { useFetcher, useLocation } from "@remix-run/react";
import type { FormEvent, ReactNode } from "react";
import { createPortal } from "react-dom";
import { useFailureText } from "~/components/form/use-failure-text";
import { Toast } from "~/components/ui/toast";
import { useSearchLink } from "~/components/use-search-link";
import type { FormOutcome } from "~/http/form-outcome";

interface Props {
  intent: "language" | "theme" | "scheme" | "layout" | "density" | "status" | "welcomed";
  onSubmit?: () => void;
  className?: string;
  /** Buttons that each carry a value, under the intent's name. */
  children: ReactNode;
}

/** Saves a choice from any page. Script does it in place, unless the whole document changes with it. */
export function PreferenceForm({ intent, onSubmit, className, children }: Props) {
  const fetcher = useFetcher<FormOutcome>();
  const { pathname, search } = useLocation();
  const linkTo = useSearchLink();
  // A layout in the address would hide the one just chosen.
  const returnTo = intent === "layout" ? linkTo({ layout: null }) : pathname + search;
  const action = `/preferences?${new URLSearchParams({ intent, returnTo }).toString()}`;
  const problem = useFailureText(fetcher.state === "idle" ? fetcher.data?.failure : undefined);

  function saveInPlace(event: FormEvent): void {
    if (intent === "language" || intent === "layout") return;
    event.preventDefault();
    const { value } = (event.nativeEvent as SubmitEvent).submitter as HTMLButtonElement;
    fetcher.submit({ [intent]: value, staysOnPage: true }, { method: "post", action });
    onSubmit?.();
  }

  return (
    <form method="post" action={action} onSubmit={saveInPlace} className={className}>
      {children}
      {/* The form itself may be in a menu that has closed by now. */}
      {problem && createPortal(<Toast isError>{problem}</Toast>, document.body)}
    </form>
  );
}
