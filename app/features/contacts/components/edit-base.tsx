import { useState } from "react";
import { useFormState } from "~/components/form/form";
import type { ContactDetails } from "../details.server";

/** The details that the form was filled from, by which the server tells this edit from other people's. */
export function EditBase({ details }: { details: ContactDetails }) {
  const sentBack = useFormState().outcome?.values.base;
  // The fields keep what was first loaded when the page's data is refreshed, so this must too.
  const [base, setBase] = useState(() => JSON.stringify(details));
  if (typeof sentBack === "string" && sentBack !== base) setBase(sentBack);
  return <input type="hidden" name="base" value={base} />;
}
