import { Form, useLocation } from "@remix-run/react";
import type { ReactNode } from "react";

export const leadPath = (contactId: string): string => `/admin/leads/${contactId}`;

export function useReturnTo(): string {
  const { pathname, search } = useLocation();
  return pathname + search;
}

/**
 * Posts to a lead's own page, which shows any refusal, and comes back. With an `id`, buttons elsewhere can send
 * it, each with its lead's `formAction`.
 */
export function ConvertForm(props: { id?: string; action?: string; children?: ReactNode }) {
  const fields = { form: "convert", intent: "convert", returnTo: useReturnTo() };
  return (
    <Form method="post" replace preventScrollReset {...props} className="contents">
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {props.children}
    </Form>
  );
}
