/** remix-serve has no API: importing its command runs it. */
declare module "@remix-run/serve/dist/cli.js";
