import { Alert } from "~/components/ui/alert";
import type { DocumentView } from "../views.server";

export function DocumentWarnings({ warnings }: Pick<DocumentView, "warnings">) {
  return warnings.length > 0 && <Alert tone="warning">{warnings.join("\n")}</Alert>;
}
