import type { RouteConfigEntry } from "@react-router/dev/routes";
import routes from "~/routes";

/** The id of each path's innermost route. */
export const routeIds = new Map(flatten(routes));

function flatten(entries: RouteConfigEntry[], parent = ""): [path: string, id: string][] {
  return entries.flatMap(({ path: own, index, id, file, children = [] }) => {
    const full = own ? `${parent}/${own}` : parent;
    const self: [string, string][] = own || index ? [[full || "/", id ?? file.replace(/\.tsx?$/, "")]] : [];
    return [...self, ...flatten(children, full)];
  });
}
