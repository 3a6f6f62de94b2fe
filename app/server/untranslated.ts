import { data, type ServerBuild } from "react-router";
import { JOINTS, textStart } from "~/lib/untranslated";
import { standIns } from "~/platform/translations.server";

type Routes = ServerBuild["routes"];

/** Makes every page's loader add `untranslated`: the Turkish texts in its data, which `own` then marks. */
export function listingUntranslated(routes: Routes): Routes {
  const wrapped = Object.entries(routes).map(([id, route]) => {
    const loader = route?.module.loader;
    if (!loader) return [id, route];
    const listing: typeof loader = async (args) => withUntranslated(await loader(args));
    return [id, { ...route, module: { ...route.module, loader: listing } }];
  });
  return Object.fromEntries(wrapped) as Routes;
}

function withUntranslated(result: unknown): unknown {
  if (typeof result !== "object" || result === null || result instanceof Response) return result;
  if ("init" in result && "data" in result)
    return data(withUntranslated(result.data), result.init ?? undefined);
  const found = new Set<string>();
  const visit = (value: unknown): void => {
    if (typeof value === "object" && value !== null) Object.values(value).forEach(visit);
    else if (typeof value === "string")
      for (const part of standIns.has(textStart(value)) ? [value] : value.split(JOINTS, 99))
        if (standIns.has(textStart(part))) found.add(textStart(part));
  };
  visit(result);
  return found.size > 0 ? { ...result, untranslated: [...found] } : result;
}
