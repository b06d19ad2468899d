/** The sign-in pages are left out, because staff pass through them before anyone knows that they are staff. */
export const publicPages = ["/home", "/contact-form", "/sign-up"];

const portalSections = [
  "/register",
  "/app/proceedings",
  "/app/file",
  "/app/meetings",
  "/app/contracts",
  "/app/chat",
  "/app/help",
  "/app/notifications",
  "/app/account",
  "/app/profile",
  "/app",
];

/** The section that an address is counted under, which holds no id or token. */
export const countedPage = (pathname: string): string | undefined =>
  [...publicPages, ...portalSections].find((page) => `${pathname.toLowerCase()}/`.startsWith(`${page}/`));
