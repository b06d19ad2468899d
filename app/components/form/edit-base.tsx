import { useState } from "react";
import { useFormState } from "./form";

/** The values that the form was filled from, by which the server tells this edit from other people's. */
export function EditBase({ values }: { values: object }) {
  const sentBack = useFormState().outcome?.values.base;
  // The fields keep what was first loaded when the page's data is refreshed, so this must too.
  const [base, setBase] = useState(() => JSON.stringify(values));
  if (typeof sentBack === "string" && sentBack !== base) setBase(sentBack);
  return <input type="hidden" name="base" value={base} />;
}
