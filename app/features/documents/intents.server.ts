import { intent } from "~/http/form.server";
import { requestAgain, requestTranslation, waiveDocument } from "./adjust-request.server";
import { uploadDocument } from "./upload-document.server";

/** For every page that draws `DocumentRow`. */
export const documentIntents = {
  uploadDocument: intent(uploadDocument, { notice: "documents.uploaded" }),
  waiveDocument: intent(waiveDocument, { notice: "documents.waived" }),
  requestAgain: intent(requestAgain, { notice: "documents.requested" }),
  requestTranslation: intent(requestTranslation, { notice: "documents.requested" }),
};
