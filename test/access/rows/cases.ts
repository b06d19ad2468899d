import {
  administrators,
  advisers,
  documentForms,
  itsPeople,
  itsStaff,
  portal,
  signedIn,
  staff,
} from "../answers";
import { taskForms } from "./tasks";

const step = { name: "Translate", dueDays: "3", whoActs: "firm" };

export const pages = {
  "/admin/proceedings": advisers,
  "/admin/proceedings?dialog=new&find=luc": advisers,
  "/admin/proceedings/board": advisers,
  "/admin/proceedings/templates": administrators,
  "/admin/proceedings/templates/:templateId": administrators,
  "/admin/proceedings/:proceedingId/steps": itsStaff,
  "/admin/documents": advisers,
  "/admin/documents/types": staff,
  "/admin/documents/:documentId": itsStaff,
};

export const forms = {
  "/admin/proceedings/templates": { create: [administrators, { name: "Visa" }] },
  "/admin/proceedings/templates/:templateId": {
    rename: [administrators, { name: "Visa" }],
    retire: [administrators, { retired: "true" }],
    addStep: [administrators, step],
    updateStep: [administrators, { ...step, stepId: ":templateStepId" }],
    moveStep: [administrators, { stepId: ":templateStepId", position: "2" }],
    removeStep: [administrators, { stepId: ":templateStepId" }],
    addDocument: [administrators, { stepId: ":templateStepId", typeId: ":typeId", forWhom: "child" }],
    removeDocument: [administrators, { stepId: ":templateStepId", requirementId: ":requirementId" }],
  },
  "/admin/proceedings/:proceedingId/steps": {
    close: [itsStaff, { outcome: "approved" }],
    reopen: [itsStaff],
    setFileNumber: [itsStaff, { fileNumber: "V1" }],
    addMember: [itsStaff, { relativeId: ":relativeId" }],
    removeMember: [itsStaff, { relativeId: ":relativeId" }],
    addDeadline: [itsStaff, { name: "Reply", dueOn: "01/04/2026" }],
    meetDeadline: [itsStaff, { deadlineId: ":deadlineId" }],
    removeDeadline: [itsStaff, { deadlineId: ":deadlineId" }],
    addStep: [itsStaff, step],
    planStep: [itsStaff, { stepId: ":stepId", dueOn: "01/04/2026" }],
    startStep: [itsStaff, { stepId: ":laterStepId" }],
    completeStep: [
      { ...itsStaff, owner: 403, groupmate: 403 },
      { stepId: ":stepId", overrideReason: "Urgent" },
    ],
    skipStep: [itsStaff, { stepId: ":stepId", reason: "Exempt" }],
    reopenStep: [itsStaff, { stepId: ":stepId" }],
    requestDocument: [itsStaff, { stepId: ":laterStepId", typeId: ":typeId" }],
    attachPaper: [itsStaff, { stepId: ":stepId", direction: "submitted", file: ":file" }],
    removePaper: [itsStaff, { stepId: ":stepId", paperId: ":paperId" }],
    ...documentForms,
    ...taskForms,
  },
  "/admin/documents/types": {
    save: [administrators, { "names.es": "Diploma" }],
    retire: [administrators, { typeId: ":typeId", retired: "true" }],
  },
  "/admin/documents/:documentId": { approve: [itsStaff], reject: [itsStaff, { reason: "Blurred" }] },
};

export const calls = {
  "GET /api/v1/admin/proceeding-templates": [staff],
  "GET /api/v1/admin/proceedings": [advisers],
  "POST /api/v1/admin/proceedings": [itsStaff, { contactId: ":contactId", templateId: ":templateId" }],
  "GET /api/v1/admin/proceedings/:proceedingId/steps": [itsStaff],
  "GET /api/v1/proceedings": [portal],
  "GET /api/v1/papers/:paperId/file": [itsPeople],
  "GET /api/v1/common/contacts/:contactId/documents": [itsPeople],
  "POST /api/v1/contact-documents": [itsPeople, { documentId: ":documentId", file: ":file" }],
  "POST /api/v1/admin/contacts/:contactId/documents/:documentId/approve": [itsStaff, {}],
  "POST /api/v1/admin/contacts/:contactId/documents/:documentId/reject": [itsStaff, { reason: "Blurred" }],
  "GET /api/v1/documents/:documentId/versions/:version/files/:position": [itsPeople],
  "GET /api/v1/document-types/:typeId/sample": [signedIn],
};
