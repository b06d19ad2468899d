import { Link, useNavigate, useSearchParams, type LinkProps } from "@remix-run/react";
import { X } from "lucide-react";
import { useEffect, useId, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { buttonVariants, type ButtonStyle } from "~/components/ui/button";
import { cn } from "~/components/ui/cn";
import { menuItem } from "~/components/ui/menu";
import { useSearchLink } from "~/components/use-search-link";
import { Form, SubmitButton, type FormProps } from "./form";

type OpenerProps = Omit<LinkProps, "to"> & { dialog: string | null };

/** A dialog is open when the URL names it. So it opens with no script, and stays open to show a refusal. */
function DialogLink({ dialog, ...props }: OpenerProps) {
  return <Link to={useSearchLink()({ dialog, find: null })} replace preventScrollReset {...props} />;
}

export function DialogButton({ variant = "outline", size, className, ...props }: OpenerProps & ButtonStyle) {
  return <DialogLink className={buttonVariants({ variant, size, className })} {...props} />;
}

export function MenuDialogLink(props: OpenerProps) {
  return <DialogLink className={menuItem} {...props} />;
}

interface DialogProps {
  name: string;
  title: string;
  description?: string;
  /** For a page to read, such as a PDF. */
  isWide?: boolean;
  children?: ReactNode;
}

export function Dialog(props: DialogProps) {
  const [parameters] = useSearchParams();
  return parameters.get("dialog") === props.name ? <OpenDialog {...props} /> : null;
}

function OpenDialog({ title, description, isWide, children }: DialogProps) {
  const { t } = useTranslation();
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const navigate = useNavigate();
  const closedUrl = useSearchLink()({ dialog: null, find: null });

  // The server can only draw it open. Script makes it modal, which holds the focus and hears Escape.
  useEffect(() => {
    const focused = document.activeElement as HTMLElement | null;
    const dialog = element.current;
    const firstField = dialog?.querySelector<HTMLElement>("input:not([type=hidden]), select, textarea");
    // On a slow link, someone may be typing in it before the script arrives.
    const field = dialog?.contains(focused) ? focused : firstField;
    dialog?.close();
    dialog?.showModal();
    field?.focus();
    return () => focused?.focus({ preventScroll: true });
  }, []);

  return (
    <dialog
      ref={element}
      open
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file picker that is dismissed sends its own cancel event up through here.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        navigate(closedUrl, { replace: true, preventScrollReset: true });
      }}
      className="fixed inset-0 z-40 grid size-full max-h-none max-w-none grid-cols-1 items-center overflow-y-auto bg-black/50 p-3 text-left font-normal text-foreground backdrop:bg-transparent"
    >
      <div
        className={cn(
          "relative mx-auto grid w-full grid-cols-1 gap-4 rounded-xl border bg-card p-5 shadow-xl",
          isWide ? "max-w-5xl" : "max-w-lg",
        )}
      >
        <div className="grid grid-cols-1 gap-1 pr-8">
          <h2 id={titleId} className="text-base font-semibold">
            {title}
          </h2>
          {description && <p className="text-sm text-muted-foreground">{description}</p>}
        </div>
        {children}
        <DialogButton
          dialog={null}
          variant="ghost"
          size="icon"
          aria-label={t("close")}
          className="absolute top-3 right-3"
        >
          <X />
        </DialogButton>
      </div>
    </dialog>
  );
}

interface FooterProps {
  submit: string;
  /** The way out, where "Cancel" would read as the action itself. */
  dismiss?: string;
  /** The dialog from which this one was opened. */
  dismissesTo?: string;
  isDestructive?: boolean;
}

export function DialogFooter({ submit, dismiss, dismissesTo, isDestructive }: FooterProps) {
  const { t } = useTranslation();
  return (
    <div className="flex flex-wrap justify-end gap-2 pt-1">
      <DialogButton dialog={dismissesTo ?? null}>{dismiss ?? t("cancel")}</DialogButton>
      <SubmitButton variant={isDestructive ? "destructive" : "default"}>{submit}</SubmitButton>
    </div>
  );
}

type FormDialogProps = DialogProps &
  Pick<FormProps, "about" | "hasFiles"> &
  Partial<FooterProps> & { intent: string };

/** A dialog that is one form. With no fields it is a confirmation. */
export function FormDialog({
  intent,
  about,
  hasFiles,
  submit,
  dismiss,
  dismissesTo,
  isDestructive,
  children,
  ...dialog
}: FormDialogProps) {
  const { t } = useTranslation();
  return (
    <Dialog {...dialog}>
      <Form intent={intent} about={about} hasFiles={hasFiles}>
        {children}
        <DialogFooter
          submit={submit ?? t("save")}
          dismiss={dismiss}
          dismissesTo={dismissesTo}
          isDestructive={isDestructive}
        />
      </Form>
    </Dialog>
  );
}
