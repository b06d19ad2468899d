import { createContext } from "react";

/** What the content security policy wants on each inline script. Only the server has one. */
export const NonceContext = createContext<string | undefined>(undefined);
