import type { Rolldown } from "vite";
import { entriesUsing, ENTRY } from "./import-graph.ts";

type Group = NonNullable<Rolldown.CodeSplittingOptions["groups"]>[number];

const FRAMEWORK = /node_modules[\\/](react|react-dom|react-router|scheduler)[\\/]/;
const PANEL_ENTRY = /\/app\/routes\/admin\//;
const SITE_FRAME = /\/app\/(routes\/site\/layout|root|entry\.client)\.tsx/;
const HOME = /\/app\/routes\/site\/content\/home\.tsx/;
const CATALOGUE = /\/app\/routes\/site\/catalogue\/products?\.tsx/;
const SALES = /\/app\/routes\/site\/sales\//;
const BASKET = /\/app\/routes\/site\/sales\/basket\/edit\.tsx/;
const NEAR_BASKET = /\/app\/routes\/site\/sales\/(basket|lists)\//;
const PANEL_FRAME = /\/app\/routes\/admin\/(root|layout)\.tsx/;
const ICON = /node_modules[\\/]lucide-react[\\/]/;
const COMMON_IN_SITE = 6;
const COMMON_IN_PANEL = 8;

/** Bundles shared modules into seven chunks instead of fifty, and keeps panel code out of the six that visitors load. */
export const chunkGroups: Group[] = [
  { name: "framework", test: FRAMEWORK, priority: 6 },
  groupOf("site", 5, (entries) => isCommon(entries) && isForCatalogue(entries)),
  groupOf("forms", 4, (entries) => isCommon(entries) && !isForSales(entries)),
  groupOf("sales", 3, isCommon),
  // The home page has a little of everything. A list or a product does not load this.
  groupOf("content", 2, (entries) => entries.some((entry) => HOME.test(entry)) && entries.length > 1),
  // Its parts would otherwise be fourteen files, which compress worse.
  groupOf("basket", 2, (entries) => entries.length > 1 && entries.some((entry) => BASKET.test(entry))),
  groupOf(
    "panel",
    1,
    (entries, id) =>
      entries.every((entry) => PANEL_ENTRY.test(entry)) && (isCommonInPanel(entries) || ICON.test(id)),
  ),
];

function isCommon(entries: string[]): boolean {
  const inSite = entries.filter((entry) => !PANEL_ENTRY.test(entry));
  // Otherwise the panel's group would take it, and a visitor would load that.
  if (inSite.length > 0 && isCommonInPanel(entries)) return true;
  // Otherwise the basket's group would take it, and another page would load that.
  if (inSite.some((entry) => BASKET.test(entry)) && !inSite.every((entry) => NEAR_BASKET.test(entry)))
    return true;
  if ([HOME, CATALOGUE].every((route) => inSite.some((entry) => route.test(entry)))) return true;
  return inSite.length >= COMMON_IN_SITE || inSite.some((entry) => SITE_FRAME.test(entry));
}

function isForCatalogue(entries: string[]): boolean {
  return entries.some((entry) => SITE_FRAME.test(entry) || CATALOGUE.test(entry));
}

/** Of the site's pages, only those of the basket, a quote or the newsletter use it. */
function isForSales(entries: string[]): boolean {
  return entries.every((entry) => PANEL_ENTRY.test(entry) || SALES.test(entry));
}

function isCommonInPanel(entries: string[]): boolean {
  return entries.length >= COMMON_IN_PANEL || entries.some((entry) => PANEL_FRAME.test(entry));
}

/** A group takes its modules' imports too, unless one of higher priority has them. */
function groupOf(name: string, priority: number, takes: (entries: string[], id: string) => boolean): Group {
  return {
    debugName: name,
    priority,
    name: (id, graph) => (!ENTRY.test(id) && takes(entriesUsing(id, graph), id) ? name : null),
  };
}
