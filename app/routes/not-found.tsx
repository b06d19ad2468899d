/** Matching a route makes the root loader run, so that the error page has the reader's language and scheme. */
export function loader(): never {
  throw new Response(null, { status: 404 });
}

export const action = loader;

export default function NotFound() {
  return null;
}
