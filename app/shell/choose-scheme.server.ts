import { z } from "zod";
import { definePublicOperation } from "~/access/operation.server";
import { schemes } from "./root-data";

/** Light or dark suits a device more than a person, so the choice lives in a cookie alone. */
export const chooseScheme = definePublicOperation({
  input: z.object({ scheme: z.enum(schemes) }),
  run: (_visit, { scheme }) => Promise.resolve(scheme),
});
