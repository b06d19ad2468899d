import type { Action, Trigger } from "~db/workflow-definition";
import type { ListName } from "./choices.server";

interface Reference {
  field: string;
  list: ListName;
  id: string;
}

/** The row that a trigger or an action names, if it names one. */
export function referenceOf(part: Trigger | Action): Reference | null {
  switch (part.kind) {
    case "watch":
      return { field: "watchId", list: "watches", id: part.watchId };
    case "mail":
      return { field: "mailTemplateId", list: "mails", id: part.mailTemplateId };
    case "whatsapp":
      return { field: "whatsappTemplate", list: "whatsapp", id: part.whatsappTemplate };
    case "notify":
    case "task":
      return { field: "person", list: "people", id: part.person };
    case "assign":
      return { field: "userId", list: "staff", id: part.userId };
    case "stage":
      return { field: "stageId", list: "stages", id: part.stageId };
    case "document":
      return { field: "typeId", list: "documentTypes", id: part.typeId };
    case "proceeding":
      return { field: "templateId", list: "proceedings", id: part.templateId };
    default:
      return null;
  }
}
