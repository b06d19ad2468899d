import routeConfig from "../../app/routes";

const flatten = (routes, parent = "") =>
  routes.flatMap(({ path, file, children = [] }) => {
    const own = path ? `${parent}/${path}` : parent;
    return [...(path ? [{ path: own, file }] : []), ...flatten(children, own)];
  });

const patterns = flatten(routeConfig)
  .filter(({ path }) => !path.includes("*"))
  .map((route) => ({
    ...route,
    pattern: new RegExp(`^${route.path.replace(/:\w+/g, "[^/]+")}$`),
  }))
  .sort((one, other) => one.path.split(":").length - other.path.split(":").length);

/** The route's path, if that address is a page and not a file or a call. */
export function findPage(pathname) {
  const route = patterns.find(({ pattern }) => pattern.test(pathname));
  return route?.file.endsWith(".tsx") ? route.path : undefined;
}
