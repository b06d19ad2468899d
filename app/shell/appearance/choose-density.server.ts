import { z } from "zod";
import { definePublicOperation } from "~/access/operation.server";
import { densities } from "./choices";

/** It suits a screen more than a person, so the choice lives in a cookie alone. */
export const chooseDensity = definePublicOperation({
  input: z.object({ density: z.enum(densities) }),
  run: (_visit, { density }) => Promise.resolve(density),
});
