import { Circle, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Form, useFormState } from "./form";

interface Props {
  intent: string;
  about: Record<string, string>;
  completed: boolean;
  /** For one with no text beside it. */
  label?: string;
  children?: ReactNode;
}

/** A checkbox that saves itself. It sends the `completed` that it wants, so a repeat is harmless. */
export function TickButton({ intent, about, ...props }: Props) {
  return (
    <Form intent={intent} about={about} onDone={() => undefined} failsAsToast className="relative min-w-0">
      <input type="hidden" name="completed" value={String(!props.completed)} />
      <Tick {...props} />
    </Form>
  );
}

function Tick({ completed, label, children }: Omit<Props, "intent" | "about">) {
  const { isPending } = useFormState();
  const Icon = completed ? CircleCheck : Circle;
  return (
    <button
      role="checkbox"
      aria-checked={completed}
      aria-label={label}
      className={`flex min-h-8 max-w-full min-w-8 items-center gap-2 rounded-md px-1.5 text-left hover:bg-muted pointer-coarse:min-h-11 ${isPending ? "opacity-60" : ""}`}
    >
      <Icon className={completed ? "size-5 text-primary" : "size-5 text-muted-foreground"} />
      {children && (
        <span className={completed ? "min-w-0 text-muted-foreground line-through" : "min-w-0"}>
          {children}
        </span>
      )}
    </button>
  );
}
