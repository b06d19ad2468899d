import type { Action, Trigger } from "~db/workflow-definition";

export const triggerKinds = ["event", "date", "silence", "watch"] as const satisfies Trigger["kind"][];

export const actionKinds = [
  "mail",
  "whatsapp",
  "notify",
  "task",
  "assign",
  "tag",
  "stage",
  "document",
  "proceeding",
  "wait",
  "webhook",
] as const satisfies Action["kind"][];

export type ActionOf<Kind extends Action["kind"]> = Extract<Action, { kind: Kind }>;

export const waitUnits = ["minutes", "hours", "days"] as const;

export const isMessage = (action: Action): action is ActionOf<"mail" | "whatsapp"> =>
  action.kind === "mail" || action.kind === "whatsapp";

export const needsContact = ({ kind }: Action): boolean =>
  !["notify", "task", "wait", "webhook"].includes(kind);
