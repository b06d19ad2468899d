import { CircleAlert, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";

/** CSS takes it away after a few seconds, so it goes with no script too. */
export function Toast({ isError = false, children }: { isError?: boolean; children: ReactNode }) {
  return (
    <div
      role={isError ? "alert" : undefined}
      className="pointer-events-none fixed inset-x-4 bottom-4 z-50 mx-auto flex w-fit max-w-md animate-toast items-center gap-2 rounded-lg bg-foreground px-4 py-3 text-sm font-medium text-background shadow-lg"
    >
      {isError ? <CircleAlert /> : <CircleCheck />}
      {children}
    </div>
  );
}
