import { answers, anyone, guests, ok, signedIn } from "../answers";

const spentLink = answers(409, { guest: 409 });

const signIn = {
  signIn: [
    { ...answers(ok), guest: 404 },
    { email: "a@example.com", password: "wrong" },
  ],
};

export const pages = {
  "/sign-in": guests,
  "/admin/sign-in": guests,
  "/auth/set-password": anyone,
  "/setup": anyone,
  "/sign-out": signedIn,
};

export const forms = {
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
};

export const calls = {
  "POST /api/auth/sign-in": [answers(404, { guest: 404 }), { email: "a@example.com", password: "wrong" }],
  "POST /api/auth/sign-in-with-token": [answers(401), { accessToken: "forged" }],
  "GET /api/auth/check": [anyone],
  "POST /api/auth/sign-out": [signedIn],
  "GET /api/auth/socket-token": [signedIn],
  "GET /api/common/user": [signedIn],
};
