import type { Visit } from "~/access/operation.server";
import { invalidField } from "~/platform/refusal";
import { checkCredentials, isWrongCredentials } from "./sign-in.server";

/** For someone who is already known, and so is told plainly that it is the password that is wrong. */
export async function confirmPassword(visit: Visit, email: string | null, field: string, password: string) {
  await checkCredentials(visit, email ?? "", password).catch((error: unknown) => {
    throw isWrongCredentials(error) ? invalidField(field, "auth.wrongPassword") : error;
  });
}
