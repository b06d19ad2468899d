/** How each kind of actor in the world is answered. */

export const answers = (usual, exceptions = {}) => ({
  ...Object.fromEntries(
    ["admin", "owner", "groupmate", "stranger", "clerk", "customer", "lead"].map((who) => [who, usual]),
  ),
  guest: 401,
  ...exceptions,
});

export const ok = "ok";
export const home = "sent home";
export const anyone = answers(ok, { guest: ok });
export const guests = answers(home, { guest: ok });
export const signedIn = answers(ok);
export const staff = answers(ok, { customer: 403, lead: 403 });
export const portal = answers(403, { customer: ok, lead: ok });
export const administrators = answers(403, { admin: ok });
export const advisers = { ...staff, clerk: 403 };
export const itsStaff = { ...advisers, stranger: 404 };
export const advisersAndPortal = answers(ok, { clerk: 403 });
export const itsPeople = { ...advisersAndPortal, stranger: 404, lead: 404 };
export const itsCustomer = { ...portal, lead: 404 };
export const today = { ...staff, customer: home, lead: home };
export const redirects = answers(home);

/** Whoever gets through meets a firm that has not connected WhatsApp. */
export const unconnected = (expected) =>
  Object.fromEntries(Object.entries(expected).map(([who, answer]) => [who, answer === ok ? 409 : answer]));

/** The intents of every page that shows a checklist. */
export const documentForms = {
  uploadDocument: [itsStaff, { documentId: ":documentId", file: ":file" }],
  waiveDocument: [itsStaff, { documentId: ":documentId" }],
  requestAgain: [itsStaff, { documentId: ":documentId" }],
  requestTranslation: [itsStaff, { documentId: ":documentId" }],
};

export const itsOwner = answers(404, { owner: ok, customer: 403, lead: 403 });

export const labelForms = {
  addLabel: [staff, { title: "Work" }],
  renameLabel: [staff, { id: "none", title: "Work" }],
  removeLabel: [staff, { id: "none" }],
};

export const tagCalls = (base, list) => ({
  [`GET ${base}/${list}`]: [staff],
  [`POST ${base}/tag`]: [staff, { tag: ":titled" }],
  [`PATCH ${base}/tag`]: [staff, { id: "none", tag: ":titled" }],
  [`DELETE ${base}/tag`]: [staff, { id: "none" }],
});
