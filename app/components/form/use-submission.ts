import { useActionData, useFetcher, useNavigation } from "@remix-run/react";
import { useEffect, useRef, useState, type FormEvent } from "react";
import type { FormOutcome } from "~/http/form-outcome";

export interface FormState {
  /** What the server sent back instead of accepting the form. */
  outcome: FormOutcome | null;
  isPending: boolean;
}

export type OnDone = (form: HTMLFormElement, sent: FormData) => void;

/** Follows one form's submissions. With `onDone` they go through a fetcher, and otherwise as a navigation. */
export function useSubmission(formId: string, onDone?: OnDone) {
  const pageAnswer = useActionData<FormOutcome>();
  const navigation = useNavigation();
  const fetcher = useFetcher<FormOutcome>();
  const isNavigating = navigation.formData?.get("form") === formId;
  const isSending = fetcher.state === "submitting" || (isNavigating && navigation.state === "submitting");

  // Kept in state because a live refresh clears the action's data, and would take the errors with it.
  const answer = fetcher.data ?? pageAnswer;
  // The answer to an earlier sending lingers while the redirect that accepted a later one loads.
  const [superseded, setSuperseded] = useState<unknown>();
  if (isSending && answer !== superseded) setSuperseded(answer);
  const latest =
    answer?.form === formId && !answer.isAccepted && !isSending && answer !== superseded ? answer : null;
  const [outcome, setOutcome] = useState(latest);
  if (latest && latest !== outcome) setOutcome(latest);
  if (isSending && outcome) setOutcome(null);
  const isPending = isSending || (isNavigating && !latest);

  const whenAccepted = useRef<() => void>();
  useEffect(() => {
    if (fetcher.data?.isAccepted) whenAccepted.current?.();
  }, [fetcher.data]);

  function submit(event: FormEvent<HTMLFormElement>): void {
    if (isPending || onDone) event.preventDefault();
    if (isPending || !onDone) return;

    const form = event.currentTarget;
    const sent = new FormData(form);
    sent.set("staysOnPage", "true");
    whenAccepted.current = () => onDone(form, sent);
    fetcher.submit(sent, { method: "post", encType: "multipart/form-data" });
  }

  return { state: { outcome, isPending } satisfies FormState, submit };
}
