import type { DocumentView } from "~/features/documents/views.server";
import type { StepView } from "~/features/proceedings/step-views.server";

/** One that the authority would not take is owed still, though it has been sent. */
export const isOwed = ({ status, acceptsUploads, warnings }: DocumentView): boolean =>
  acceptsUploads && (status === "requested" || status === "rejected" || warnings.length > 0);

/** What a customer should do now, and what can wait, across their open proceedings. */
export function findNextNeeds(proceedings: { status: string; steps: StepView[] }[]) {
  const open = proceedings.filter(({ status }) => status === "open");
  const steps = open.flatMap((each) => each.steps);
  const owedIn = (some: StepView[]) => some.flatMap((step) => step.documents.filter(isOwed));
  const isRejected = ({ status }: DocumentView): boolean => status !== "requested";
  const begun = steps.filter(({ status }) => status !== "pending");
  const ahead = owedIn(steps.filter(({ status }) => status === "pending"));

  return {
    hasSeveralProceedings: open.length > 1,
    // A rejection is urgent whichever step it is in.
    documents: [...owedIn(steps).filter(isRejected), ...owedIn(begun).filter((each) => !isRejected(each))],
    errands: begun.filter(
      (step) => step.status === "active" && step.whoActs === "customer" && step.documents.length === 0,
    ),
    inReview: steps
      .flatMap((step) => step.documents)
      .filter((each) => each.status === "uploaded" && !isOwed(each)).length,
    forLater: ahead.filter((each) => !isRejected(each)).length,
  };
}
