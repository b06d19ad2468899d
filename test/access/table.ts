/** Who gets through to every page, form and call. A new one fails the access test until it has a row here. */

const answers = (usual, exceptions = {}) => ({
  ...Object.fromEntries(
    ["admin", "owner", "groupmate", "stranger", "clerk", "customer", "lead"].map((who) => [who, usual]),
  ),
  guest: 401,
  ...exceptions,
});

const ok = "ok";
const home = "sent home";
const anyone = answers(ok, { guest: ok });
const guests = answers(home, { guest: ok });
const signedIn = answers(ok);
const staff = answers(ok, { customer: 403, lead: 403 });
const portal = answers(403, { customer: ok, lead: ok });
const administrators = answers(403, { admin: ok });
const advisers = { ...staff, clerk: 403 };
const itsStaff = { ...advisers, stranger: 404 };
const advisersAndPortal = answers(ok, { clerk: 403 });
const itsPeople = { ...advisersAndPortal, stranger: 404, lead: 404 };
const itsCustomer = { ...portal, lead: 404 };
const today = { ...staff, customer: home, lead: home };
const redirects = answers(home);

export const pages = {
  "/": redirects,
  "/admin": redirects,
  "/*": answers(404, { guest: 404 }),
  "/healthz": anyone,
  "/readyz": anyone,
  "/api/openapi.json": anyone,
  "/preferences": answers(home, { guest: home }),
  "/sign-in": guests,
  "/admin/sign-in": guests,
  "/auth/set-password": anyone,
  "/setup": anyone,
  "/sign-out": signedIn,
  "routes/admin/frame.tsx": staff,
  "/example": today,
  "/admin/home": today,
  "/admin/customers": advisers,
  "/admin/customers/new": advisers,
  "/admin/customers/:contactId": itsStaff,
  "/admin/customers/:contactId?tab=proceedings&dialog=openProceeding": itsStaff,
  "/admin/customers/:contactId?tab=documents&dialog=linkRelative": itsStaff,
  "/admin/customers/:contactId?tab=chats&dialog=assign": itsStaff,
  "/admin/customers/:contactId/edit": itsStaff,
  "/admin/proceedings": advisers,
  "/admin/proceedings?dialog=new&find=luc": advisers,
  "/admin/proceedings/board": advisers,
  "/admin/proceedings/templates": administrators,
  "/admin/proceedings/templates/:templateId": administrators,
  "/admin/proceedings/:proceedingId/steps": itsStaff,
  "/admin/documents": advisers,
  "/admin/documents/types": staff,
  "/admin/documents/:documentId": itsStaff,
  "/admin/chat": advisers,
  "/admin/chat/:chatId": itsStaff,
  "routes/app/frame.tsx": portal,
  "/app": portal,
  "/app/proceedings": portal,
  "/app/proceedings?step=:stepId": itsCustomer,
  "/app/chat": portal,
};

/** In a form or a body, `:name` stands for one of the world's ids, and `:file` for a PDF. */
const step = { name: "Translate", dueDays: "3", whoActs: "firm" };
const spentLink = answers(409, { guest: 409 });

const documentForms = {
  uploadDocument: [itsStaff, { documentId: ":documentId", file: ":file" }],
  waiveDocument: [itsStaff, { documentId: ":documentId" }],
  requestAgain: [itsStaff, { documentId: ":documentId" }],
  requestTranslation: [itsStaff, { documentId: ":documentId" }],
};
const portalUpload = { upload: [itsCustomer, { documentId: ":documentId", file: ":file" }] };
const portalThread = {
  send: [itsCustomer, { chatId: ":chatId", value: "Hola" }],
  markRead: [itsCustomer, { chatId: ":chatId" }],
};
const signIn = {
  signIn: [
    { ...answers(ok), guest: 404 },
    { email: "a@example.com", password: "wrong" },
  ],
};

export const forms = {
  "/preferences": { language: [anyone, { language: "fr" }], scheme: [anyone, { scheme: "dark" }] },
  "/sign-in": signIn,
  "/admin/sign-in": signIn,
  "/sign-out": { signOut: [answers(401)] },
  "/auth/set-password": { setPassword: [spentLink, { token: "guess", password: "a long enough password" }] },
  "/setup": {
    setup: [
      spentLink,
      {
        token: "guess",
        companyName: "X",
        firstName: "X",
        email: "x@example.com",
        password: "a long enough password",
      },
    ],
  },
  "/admin/customers/new": { create: [advisers, { firstName: "Nuevo", despiteDuplicates: "true" }] },
  "/admin/customers/:contactId/edit": { update: [itsStaff, { city: "Cali" }] },
  "/admin/customers/:contactId": {
    assign: [itsStaff, { assignedTo: ":ownerId" }],
    share: [itsStaff, { groupIds: ":groupId" }],
    archive: [itsStaff],
    restore: [itsStaff],
    addNote: [itsStaff, { body: "Note" }],
    deleteNote: [{ ...itsStaff, groupmate: 403 }, { noteId: ":noteId" }],
    addRelative: [itsStaff, { kind: "spouse", firstName: "Pablo" }],
    linkRelative: [
      { ...itsStaff, admin: 422, owner: 422, groupmate: 422 },
      { kind: "child", relativeId: ":relativeId" },
    ],
    unlinkRelative: [itsStaff, { relativeId: ":relativeId" }],
    invite: [itsStaff, { email: "lucia@example.com" }],
    openProceeding: [itsStaff, { templateId: ":templateId" }],
    ...documentForms,
  },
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
  },
  "/admin/documents/types": {
    save: [administrators, { nameEs: "Diploma" }],
    retire: [administrators, { typeId: ":typeId", retired: "true" }],
  },
  "/admin/documents/:documentId": { approve: [itsStaff], reject: [itsStaff, { reason: "Blurred" }] },
  "/admin/chat/:chatId": {
    send: [itsStaff, { value: "Hola" }],
    markRead: [itsStaff],
    assign: [itsStaff, { assignedTo: ":ownerId" }],
  },
  "/app": portalUpload,
  "/app/proceedings": { ...portalUpload, ...portalThread },
  "/app/chat": portalThread,
};

export const calls = {
  "POST /api/auth/sign-in": [answers(404, { guest: 404 }), { email: "a@example.com", password: "wrong" }],
  "POST /api/auth/sign-in-with-token": [answers(401), { accessToken: "forged" }],
  "GET /api/auth/check": [anyone],
  "POST /api/auth/sign-out": [signedIn],
  "GET /api/auth/socket-token": [signedIn],
  "GET /api/common/user": [signedIn],
  "GET /api/v1/admin/contacts": [advisers],
  "POST /api/v1/admin/contacts": [advisers, { firstName: "Nuevo" }],
  "GET /api/v1/admin/contacts/:contactId": [itsStaff],
  "PATCH /api/v1/admin/contacts/:contactId": [itsStaff, { city: "Cali" }],
  "DELETE /api/v1/admin/contacts/:contactId": [itsStaff],
  "POST /api/v1/admin/contacts/:contactId/restore": [itsStaff],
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
  "GET /api/v1/chats": [advisersAndPortal],
  "GET /api/v1/chats/unread": [advisersAndPortal],
  "GET /api/v1/chats/step/:stepId": [itsPeople],
  "GET /api/v1/chats/:chatId/messages": [itsPeople],
  "POST /api/v1/chats/:chatId/messages": [itsPeople, { value: "Hola" }],
  "POST /api/v1/chats/:chatId/read": [itsPeople],
  "GET /api/v1/messages/:messageId/file": [itsPeople],
};
