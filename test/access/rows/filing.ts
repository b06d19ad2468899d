import { documentForms, itsStaff } from "../answers";

const { requestTranslation, requestAgain } = documentForms;

export const pages = { "/admin/proceedings/:proceedingId/filing": itsStaff };

export const forms = {
  "/admin/proceedings/:proceedingId/filing": {
    setFilingDay: [itsStaff, { filingOn: "01/06/2026" }],
    requestTranslation,
    requestAgain,
  },
};

export const calls = { "GET /api/v1/admin/proceedings/:proceedingId/filing": [itsStaff] };
