import { Form as RemixForm } from "@remix-run/react";
import { LoaderCircle } from "lucide-react";
import { createContext, useContext, useEffect, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Alert } from "~/components/ui/alert";
import { Button, type ButtonProps } from "~/components/ui/button";
import { Toast } from "~/components/ui/toast";
import { useRootDataIfAny } from "~/shell/root-data";
import { UploadProgress } from "./upload-progress";
import { useSubmission, type FormState, type OnDone } from "./use-submission";

const FormContext = createContext<FormState>({ outcome: null, isPending: false });

export const useFormState = (): FormState => useContext(FormContext);

/** The result of an intent that shows it, for a part of the same form. */
export const useFormResult = <Result,>(): Result | undefined =>
  useFormState().outcome?.result as Result | undefined;

export interface FormProps {
  /** Which of the route's intents it asks for. A form of several buttons leaves that to each. */
  intent?: string;
  /** The ids of what it acts on. They are sent along, and tell it from its like on the same page. */
  about?: Record<string, string>;
  hasFiles?: boolean;
  /** For a form with no fields, which has no room for a message. */
  failsAsToast?: boolean;
  reloadDocument?: boolean;
  /** For a form that leads to another of its kind, such as a next step, which Back should undo. */
  startsAtTop?: boolean;
  /**
   * Makes it a form that stays on its page, such as an upload. It is sent apart from navigation, which
   * would abort it, and this is called once the server has accepted it.
   */
  onDone?: OnDone;
  className?: string;
  children: ReactNode;
}

/** Posts to its route's action, with or without script. Its fields find their errors and typed values here. */
export function Form(props: FormProps) {
  const {
    intent,
    about = {},
    hasFiles,
    failsAsToast,
    reloadDocument,
    onDone,
    className = "grid grid-cols-1 gap-4",
  } = props;
  const { t } = useTranslation();
  const element = useRef<HTMLFormElement>(null);
  const formId = [intent, ...Object.values(about)].join(":");
  const { state, submit } = useSubmission(formId, onDone);
  const drawingId = useRootDataIfAny()?.drawingId;
  const failure = state.outcome?.failure;
  const message = failure?.code === "offline" ? t("offline") : failure?.message;

  useEffect(
    () => void element.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus(),
    [failure],
  );

  return (
    <RemixForm
      ref={element}
      method="post"
      encType={hasFiles ? "multipart/form-data" : undefined}
      replace={props.startsAtTop ? undefined : true}
      preventScrollReset={!props.startsAtTop}
      reloadDocument={reloadDocument}
      // The server checks everything, and answers in the reader's language.
      noValidate
      onSubmit={submit}
      className={className}
    >
      {Object.entries({ form: formId, intent, drawingId, ...about }).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      {message && failsAsToast && (
        <Toast isError>{Object.values<string>(failure?.fields ?? {})[0] ?? message}</Toast>
      )}
      {message && !failsAsToast && (
        <Alert tone="danger" role="alert">
          {message}
        </Alert>
      )}
      <FormContext.Provider value={state}>{props.children}</FormContext.Provider>
      {state.isPending && <UploadProgress form={formId} />}
    </RemixForm>
  );
}

export function SubmitButton({ children, ...props }: ButtonProps) {
  const { isPending } = useFormState();
  return (
    <Button type="submit" aria-disabled={isPending || undefined} {...props}>
      {isPending && <LoaderCircle className="animate-spin" />}
      {children}
    </Button>
  );
}
