import { call } from "./http";

/** A user's calls to one app. Each answers its body, or its status when it was refused. */
export const callsOf = (user, app) => async (method, path, body) => {
  const { status, json } = await call(user, method, `/api/apps/${app}${path}`, body);
  return status === 200 ? json : status;
};
