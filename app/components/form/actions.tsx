import type { ReactNode } from "react";
import { Button, type ButtonProps } from "~/components/ui/button";
import { menuItem } from "~/components/ui/menu";
import { Form, useFormState } from "./form";

/** A row of buttons and menus that act on one thing, each button naming its own intent. */
export function Actions({ about, children }: { about: Record<string, string>; children: ReactNode }) {
  return (
    <Form about={about} failsAsToast className="flex flex-wrap items-center justify-end gap-1">
      {children}
    </Form>
  );
}

export function ActionButton({ intent, ...props }: ButtonProps & { intent: string }) {
  const { isPending } = useFormState();
  return (
    <Button
      name="intent"
      value={intent}
      variant="outline"
      size="sm"
      aria-disabled={isPending || undefined}
      {...props}
    />
  );
}

export function MenuAction({ intent, children }: { intent: string; children: ReactNode }) {
  return (
    <button name="intent" value={intent} className={menuItem}>
      {children}
    </button>
  );
}
