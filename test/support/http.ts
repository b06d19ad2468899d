import { sessionCookie } from "~/http/cookies.server";
import { loader as serveCall } from "~/routes/api";

export const site = "http://127.0.0.1:3000";

/** Makes a JSON call through the real resource route. A FormData or a string is sent as it is. */
export async function call(user, method, path, body = undefined, headers = {}) {
  const isJson = body !== undefined && !(body instanceof FormData);
  const request = new Request(site + path, {
    method,
    body: isJson && typeof body !== "string" ? JSON.stringify(body) : body,
    headers: {
      ...(user && { Authorization: `Bearer ${user.token}` }),
      ...(isJson && { "Content-Type": "application/json" }),
      ...headers,
    },
  });
  const response = await serveCall({ request, params: {}, context: {} });
  const bytes = Buffer.from(await response.arrayBuffer());
  const json = response.headers.get("Content-Type")?.includes("json")
    ? JSON.parse(bytes.toString())
    : undefined;
  return { status: response.status, headers: response.headers, bytes, json };
}

export async function cookieOf(user) {
  return user ? { Cookie: (await sessionCookie.set(user.secret)).split(";")[0] } : {};
}

export function formOf(fields) {
  const form = new FormData();
  for (const [name, values] of Object.entries(fields))
    for (const value of [values].flat()) form.append(name, value);
  return form;
}

/** Runs one route's loader, or with `form` its action, with no parent route to help it. */
export async function visit(routeModule, user, path, { params = {}, form = null, origin = site } = {}) {
  const request = new Request(site + path, {
    method: form ? "POST" : "GET",
    body: form && formOf(form),
    headers: { ...(await cookieOf(user)), ...(form && origin && { Origin: origin }) },
  });
  try {
    return await routeModule[form ? "action" : "loader"]({ request, params, context: {} });
  } catch (thrown) {
    if (thrown instanceof Response) return thrown;
    throw thrown;
  }
}
