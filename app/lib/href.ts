import { href as routerHref, type Register } from "react-router";
import { currentLanguage, prefixOf } from "./language";
import { isPanelPath } from "./panel-path";

type Pages = Register["pages"];
export type RoutePath = keyof Pages;
type Params<Path extends RoutePath> = Record<keyof Pages[Path]["params"], string | number>;

/** A path of `app/routes.ts` that has no parameters. */
export type StaticPath = Exclude<RoutePath, `${string}${":" | "*"}${string}`>;
/** An address that `href` built. */
export type Href = string & { readonly brand: "href" };

/** React Router's `href`, which also takes numbers. Every address of a route is built here, in the current language. */
export function href<Path extends RoutePath>(
  path: Path,
  ...[params]: Path extends StaticPath ? [] : [Params<Path>]
): Href {
  const address = params ? (routerHref as (path: string, params: object) => string)(path, params) : path;
  const prefix = prefixOf(currentLanguage());
  return (prefix === "" || isPanelPath(path) ? address : prefix + address.replace(/^\/$/, "")) as Href;
}
