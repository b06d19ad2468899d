import "react";

/** React 18 passes the native popover attributes through, but has no types for them. */
declare module "react" {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- the parameter must match React's own
  interface HTMLAttributes<T> {
    popover?: "auto";
    popovertarget?: string;
  }
}
