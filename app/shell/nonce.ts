import { createContext } from "react";

/** What the content security policy wants on each inline script and style. */
export const NonceContext = createContext<string | undefined>(undefined);
